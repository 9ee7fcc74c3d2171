"""Go. The module in sdks/go is complete as it is committed, so that a git URL can install it."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dev import cached, sdk
from dev.covered_lines import CoveredLines
from dev.files import project_files
from dev.language import Command, Sdk
from dev.paths import CACHE, ROOT, TOOLCHAIN
from dev.process import DevError, output, pytest, run
from dev.servers import lobby_service
from generator import go

MODULE = ROOT / "sdks" / "go"
TESTS = ROOT / "tests" / "go"
LINTER_SETTINGS = MODULE / ".golangci.yml"
# Tests have the runtime check each pointer that is converted, or stored in C's memory.
POINTER_CHECKS = "-gcflags=karat-engine/...=-d=checkptr"
TEST_PACKAGES = {"tests": TESTS, "internal-tests": MODULE / "karat"}


def toolchain() -> dict[str, str]:
    return sdk.toolchain_variables("go") | {
        "CC": str(TOOLCHAIN / "bin" / "clang"),
        "PKG_CONFIG": str(TOOLCHAIN / "bin" / "pkg-config.bin"),
        "CGO_ENABLED": "1",
        "GOCACHE": str(CACHE / "go" / "build"),
        "GOMODCACHE": str(CACHE / "go" / "modules"),
        "GOLANGCI_LINT_CACHE": str(CACHE / "go" / "lint"),
        "GOTOOLCHAIN": "local",
    }


@contextmanager
def _workspace(*modules: Path) -> Iterator[dict[str, str]]:
    """The environment in which these modules build with this checkout's SDK and engine.

    Go caches what pkg-config said, and would hand this checkout's paths to the next. So it says
    none, and the compiler's own variables, which Go does not record, lead to the engine.
    """
    engine = {"LD_LIBRARY_PATH": sdk.engine_variables()["LD_LIBRARY_PATH"]}
    with tempfile.TemporaryDirectory(prefix="karat-go-") as name:
        folder = Path(name)
        uses = "".join(
            f"use {json.dumps(str(each))}\n" for each in dict.fromkeys([MODULE, *modules])
        )
        files = {
            "go.work": f"go 1.26\n{uses}",
            "karat.pc": "Name: karat\nDescription: Karat\nVersion: 0\nLibs: -lkarat\n",
        }
        sdk.write_files(folder, files)
        yield (
            toolchain()
            | engine
            | {
                "GOWORK": str(folder / "go.work"),
                "GOFLAGS": "-trimpath -buildvcs=false",
                "GOPROXY": "off",
                "PKG_CONFIG_PATH": name,
                "CPATH": str(sdk.HEADER.parent),
                "LIBRARY_PATH": str(sdk.LIBRARIES),
                # Part of Go's key, so a build by the real karat.pc never shares these results.
                "CGO_CFLAGS": "-O1",
            }
        )


def _sdk_inputs() -> list[cached.Input]:
    return [MODULE, ROOT / "environment-go.yml", Path(__file__)]


def _built(name: str, folder: Path, *command: str, experiment: str = "") -> Command:
    """`folder` is a module, or a package of the SDK."""

    def make(result: Path) -> None:
        with _workspace(MODULE if folder.is_relative_to(MODULE) else folder) as variables:
            variables["GOEXPERIMENT"] = experiment
            run("go", *command, "-o", result / name, ".", cwd=folder, env=variables)

    inputs = [*_sdk_inputs(), *sorted(folder.glob("*.go"))]
    return sdk.with_variables(
        sdk.engine_variables(), cached.folder(f"go-{name}", inputs, make) / name
    )


def program(folder: Path) -> Command:
    name = folder.parent.name if folder.is_relative_to(ROOT) else "game"
    return _built(name, folder, "build")


def package(folder: Path) -> None:
    """The module, for a `replace`, beside the engine that it links."""
    sdk.package_engine(folder)
    shutil.rmtree(folder / "go", ignore_errors=True)
    shutil.copytree(MODULE, folder / "go", ignore=shutil.ignore_patterns(".*"))
    for notice in sdk.NOTICES:
        shutil.copy(notice, folder / "go")


@lobby_service()
def _test() -> None:
    for name, folder in TEST_PACKAGES.items():
        run(*_built(name, folder, "test", "-c", POINTER_CHECKS, experiment="cgocheck2"), cwd=folder)
    pytest("tests/go")


def read_profiles(text: str) -> CoveredLines:
    """Go counts blocks. A block's lines are those with more than braces or a comment."""
    covered: CoveredLines = {}
    blocks = re.findall(r"^karat-engine/(.+):(\d+)\.\d+,(\d+)\.\d+ [1-9]\d* (\d+)$", text, re.M)
    sources = {
        name: (MODULE / name).read_text(encoding="utf-8").splitlines()
        for name in {block[0] for block in blocks}
    }
    for name, first, last, count in blocks:
        lines = covered.setdefault(MODULE / name, {})
        for number in range(int(first), int(last) + 1):
            if sources[name][number - 1].partition("//")[0].strip("\t {}(),"):
                lines[number] = lines.get(number, False) or count != "0"
    return covered


@lobby_service()
def _coverage(folder: Path) -> CoveredLines:
    with _workspace(TESTS) as variables:
        for name, tests in TEST_PACKAGES.items():
            cover = ["-coverpkg=karat-engine/...", f"-coverprofile={folder / name}"]
            run("go", "test", "-count=1", *cover, cwd=tests, env=variables)
    profiles = ((folder / name).read_text(encoding="utf-8") for name in TEST_PACKAGES)
    return read_profiles("".join(profiles))


def _gofmt(fix: bool) -> None:
    """Generated files too, which must be right as they are emitted."""
    files = project_files(".go")
    gofmt = sdk.with_variables(toolchain(), "gofmt")
    if fix:
        run(*gofmt, "-w", *(file for file in files if not file.name.endswith("_gen.go")))
    if unformatted := output(*gofmt, "-l", *files):
        raise DevError(f"gofmt would change:\n{unformatted}")


def _golangci_lint(_fix: bool) -> None:
    modules = [ROOT / file.parent for file in project_files("go.mod")]
    others = [each for each in modules if each != MODULE]

    def lint() -> None:
        with _workspace(*others) as variables:
            options = [f"--config={LINTER_SETTINGS}", "--allow-parallel-runners"]
            run(
                "golangci-lint",
                "run",
                *options,
                *(f"{each}/..." for each in modules),
                env=variables,
            )

    cached.check("golangci-lint", [*_sdk_inputs(), *others], lint)


LANGUAGE = sdk.language(
    "go",
    Sdk(program, package, toolchain, go.files),
    _test,
    {"gofmt": _gofmt, "golangci-lint": _golangci_lint},
    coverage=_coverage,
)
