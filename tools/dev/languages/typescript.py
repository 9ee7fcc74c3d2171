"""TypeScript, under Node. tests/web plays it in a browser."""

import re
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from dev import cached, npm, sdk
from dev import typescript_package as package
from dev.build import build_folder, hosting_variables
from dev.covered_lines import CoveredLines, read_lcov
from dev.files import project_files
from dev.language import Command, Sdk
from dev.paths import CACHE, ROOT
from dev.process import run
from dev.servers import lobby_service

MANUAL = ROOT / "docs" / "typescript.md"
TESTS = ROOT / "tests" / "typescript"
# typescript-eslint needs the compiler's API, which version 7 does not have.
LINTERS = (
    "eslint@9.39.1",
    "@eslint/js@9.39.1",
    "prettier@3.6.2",
    "typescript@6.0.3",
    "typescript-eslint@8.79.0",
)
# Alone, c8 would count comments and types as lines that ran.
COVERAGE_TOOLS = ("c8@12.0.0", "monocart-coverage-reports@2.13.2")


def _variables() -> dict[str, str]:
    return {
        "KARAT_NODE_ADDON": str(package.addon()),
        # Most of a short run would go to stripping types and parsing.
        "NODE_COMPILE_CACHE": str(CACHE / "node-compiled"),
    }


def _program(folder: Path) -> Command:
    def make(project: Path) -> None:
        shutil.copytree(folder, project, dirs_exist_ok=True)
        package.install(project)

    name = folder.parent.name if folder.is_relative_to(ROOT) else "game"
    project = cached.folder(f"typescript-{name}", [folder, str(package.compiled())], make)
    variables = _variables() | hosting_variables()
    return sdk.with_variables(variables, npm.node(), project / "main.ts")


def _copy(files: list[Path], project: Path) -> None:
    for file in files:
        (project / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / file, project / file)


def _lay_out_tests(folder: Path) -> Path:
    project = shutil.copytree(TESTS, folder / "un été")
    package.install(project)
    shutil.copy(build_folder() / "generated" / "api.json", project)
    blocks = re.findall(r"```typescript\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (project / "manual.ts").write_text("\n".join(blocks), encoding="utf-8")
    return project


@lobby_service()
def _run_tests(project: Path, variables: dict[str, str]) -> None:
    # Some of the tests are of types.
    package.run_tool("tsc", cwd=project)
    options = ["--expose-gc", "--test", "--test-isolation=none", "--test-reporter=dot"]
    run(npm.node(), *options, cwd=project, env=variables)


def _test() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        _run_tests(_lay_out_tests(Path(temporary)), _variables())


def _coverage(folder: Path) -> CoveredLines:
    c8 = npm.ensure("typescript-coverage", *COVERAGE_TOOLS) / ".bin" / "c8"
    project = _lay_out_tests(folder)
    # The package again, with source maps, and outside node_modules, which c8 skips.
    mapped = shutil.copytree(package.compiled(), folder / "package", symlinks=True)
    package.run_tool("tsc", "--sourceMap", "--inlineSources", cwd=mapped)
    installed = project / "node_modules" / package.NAME
    shutil.rmtree(installed)
    installed.symlink_to(mapped)

    counts = folder / "counts"
    # With no NODE_COMPILE_CACHE, since V8 counts only whole functions in cached code.
    variables = {"KARAT_NODE_ADDON": str(package.addon()), "NODE_V8_COVERAGE": str(counts)}
    _run_tests(project, variables)
    options = ["--experimental-monocart", "--all", "--src=dist", "--reporter=lcovonly"]
    run(npm.node(), c8, "report", *options, f"--temp-directory={counts}", cwd=mapped)
    report = (mapped / "coverage" / "lcov.info").read_text(encoding="utf-8")
    covered = read_lcov(report, package.SOURCES.joinpath)
    # A module that no test loads is reported only as JavaScript, and keeps those lines' numbers.
    unloaded = read_lcov(
        report, lambda name: package.SOURCES / re.sub(r"^dist/(.+)\.js$", r"src/\1.ts", name)
    )
    return unloaded | covered


def _lint(fix: bool) -> None:
    files = project_files(".ts")
    games = [file for file in files if file.parts[0] != "sdks"]
    settings = [package.SOURCES / "eslint.config.cjs", TESTS / "tsconfig.json"]

    def linter(name: str, *arguments: str | Path, cwd: Path = ROOT) -> None:
        modules = npm.ensure("typescript-lint", *LINTERS)
        run(
            npm.node(),
            modules / ".bin" / name,
            *arguments,
            cwd=cwd,
            env={"NODE_PATH": str(modules)},
        )

    def prettier(mode: str) -> None:
        linter("prettier", "--print-width=100", "--log-level=warn", mode, *files)

    def check() -> None:
        prettier("--check")
        with tempfile.TemporaryDirectory() as temporary:
            project = Path(temporary)
            _copy(games, project)
            package.install(project)
            for file in settings:
                shutil.copy(file, project)
            package.run_tool("tsc", cwd=project)
            shutil.copytree(package.compiled(), project / "sdks" / "typescript", symlinks=True)
            linter("eslint", "--max-warnings=0", cwd=project)

    if fix:
        prettier("--write")
    inputs: list[cached.Input] = [*(ROOT / file for file in files), *settings, *LINTERS]
    cached.check("typescript-lint", [*inputs, str(package.compiled())], check)


_USUAL = sdk.language(
    "typescript",
    Sdk(_program, package.pack, lambda: sdk.toolchain_variables("node")),
    _test,
    {"typescript": _lint},
    coverage=_coverage,
)
# As in Python, the target is for the engine's column operations. This is JavaScript's own loop.
_LOOP = {"karat-typescript-loop": _USUAL.sprites["karat-typescript"]}
LANGUAGE = replace(_USUAL, sprites={**_USUAL.sprites, **_LOOP})
