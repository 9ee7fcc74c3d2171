"""Builds the C# SDK, programs that use it, and its NuGet package."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from dev import cached, environments, sdk
from dev.language import Command
from dev.paths import CACHE, ROOT
from dev.process import DevError, announce, output
from generator import csharp

SOURCES = ROOT / "sdks" / "csharp"
ASSEMBLY = "Karat.Engine"
FRAMEWORK = "10.0"
# What decides a result, besides its sources.
RECIPE: tuple[cached.Input, ...] = (ROOT / "environment-csharp.yml", Path(__file__))
# The variable that names another build of the SDK for programs to use.
OTHER_LIBRARY = "CSHARP_LIBRARY"

# Nothing is downloaded.
NO_FEEDS = "<configuration><packageSources><clear /></packageSources></configuration>\n"
# As <ImplicitUsings> has them.
_USINGS = (
    "",
    ".Collections.Generic",
    ".IO",
    ".Linq",
    ".Net.Http",
    ".Threading",
    ".Threading.Tasks",
)


def _dotnet_root() -> Path:
    return environments.ensure("csharp") / "lib" / "dotnet"


def toolchain() -> dict[str, str]:
    """Quiet, offline, with no server left running and nothing written to the user's home."""
    variables = sdk.toolchain_variables("csharp")
    home = CACHE / "dotnet"
    home.mkdir(exist_ok=True)
    return variables | {
        "PATH": f"{_dotnet_root()}:{variables['PATH']}",
        "DOTNET_ROOT": str(_dotnet_root()),
        "DOTNET_CLI_HOME": str(home),
        "XDG_DATA_HOME": str(home / "data"),
        "NUGET_PACKAGES": str(home / "packages"),
        "NUGET_HTTP_CACHE_PATH": str(home / "http"),
        "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
        "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
        "DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK": "true",
        "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
        "DOTNET_ADD_GLOBAL_TOOLS_TO_PATH": "false",
        "DOTNET_NOLOGO": "1",
        "DOTNET_LTTNG": "0",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
        "DOTNET_CLI_USE_MSBUILD_SERVER": "0",
        "MSBUILDDISABLENODEREUSE": "1",
        "UseSharedCompilation": "false",
        # The tools end before profiling could pay for itself.
        "DOTNET_TieredPGO": "0",
    }


def dotnet(*arguments: str | Path, cwd: Path) -> None:
    """Shows what it prints only if it fails."""
    try:
        output(*sdk.with_variables(toolchain(), "dotnet", *arguments), cwd=cwd)
    except DevError as error:
        raise DevError(f"`dotnet {Path(arguments[0]).name}` failed") from error


@cache
def generated() -> dict[str, str]:
    return csharp.files(sdk.current_api())


def sdk_inputs() -> list[cached.Input]:
    return [*RECIPE, SOURCES, json.dumps(generated())]


@contextmanager
def staged_sdk() -> Iterator[Path]:
    """A temporary root, whose sdks/csharp is the whole project."""
    with tempfile.TemporaryDirectory(prefix="karat-csharp-") as temporary:
        root = Path(temporary)
        project = root / SOURCES.relative_to(ROOT)
        shutil.copytree(SOURCES, project)
        sdk.write_files(project, generated())
        sdk.write_files(root, {"nuget.config": NO_FEEDS})
        yield root


def _msbuild_options(root: Path) -> list[str | Path]:
    version = sdk.current_api()["version"]
    settings = (f"Version={version}", "RunAnalyzers=false", f"PathMap={root}=/karat")
    options = ("--configuration=Release", "--verbosity=quiet", *(f"-p:{each}" for each in settings))
    return [root / SOURCES.relative_to(ROOT), *options]


def build_staged(root: Path, to: Path, *options: str) -> None:
    dotnet("build", *_msbuild_options(root), *options, "-o", to, cwd=root)


@cache
def library() -> Path:
    """The folder that has Karat.Engine.dll and its documentation."""
    if other := os.environ.get(OTHER_LIBRARY):
        return Path(other)

    def make(folder: Path) -> None:
        announce("Compiling the C# SDK")
        with staged_sdk() as root:
            build_staged(root, folder)

    return cached.folder("csharp-sdk", [*sdk_inputs(), sdk.current_api()["version"]], make)


def _compile(name: str, sources: Iterable[Path], folder: Path) -> None:
    """With the compiler alone, which takes a fraction of MSBuild's time."""
    root = _dotnet_root()
    compiler = max(root.glob("sdk/*/Roslyn/bincore/csc.dll"))
    framework = max(root.glob(f"packs/Microsoft.NETCore.App.Ref/*/ref/net{FRAMEWORK}"))
    references = [shutil.copy(library() / f"{ASSEMBLY}.dll", folder), *framework.glob("*.dll")]
    runtime = {
        "framework": {"name": "Microsoft.NETCore.App", "version": f"{FRAMEWORK}.0"},
        # As the starter's project has them.
        "configProperties": {
            "System.Globalization.Invariant": True,
            "System.Runtime.TieredCompilation": False,
        },
    }
    files = {
        "Usings.cs": "".join(f"global using System{each};\n" for each in _USINGS),
        f"{name}.runtimeconfig.json": json.dumps({"runtimeOptions": runtime}),
    }
    sdk.write_files(folder, files)
    options = ["-nologo", "-optimize", "-unsafe", "-nullable:enable", "-warnaserror", "-warn:9999"]
    options += ["-debug:embedded", f"-out:{name}.dll", *(f"-r:{each}" for each in references)]
    dotnet(compiler, *options, "Usings.cs", *sources, cwd=folder)


def sources_of(folder: Path) -> list[Path]:
    """Without what a `dotnet build` has left there."""
    files = sorted(folder.rglob("*.cs"))
    return [each for each in files if each.relative_to(folder).parts[0] not in ("bin", "obj")]


def program(folder: Path) -> Command:
    sources = sources_of(folder)
    name = folder.parent.name if folder.name == "csharp" else folder.name
    inputs: list[cached.Input] = [library().name, *sources]
    built = cached.folder(f"csharp-{name}", inputs, lambda to: _compile("Game", sources, to))
    variables = sdk.engine_variables() | {"DOTNET_LTTNG": "0"}
    return sdk.with_variables(variables, _dotnet_root() / "dotnet", built / "Game.dll")


def package(folder: Path) -> None:
    """Packs the library that the tests use, without compiling it again."""
    sdk.engine_variables()
    engine = (sdk.LIBRARIES / "libkarat.so").resolve()
    native, licences = sdk.bundled(engine), sdk.bundled_notices()

    def make(to: Path) -> None:
        with staged_sdk() as root:
            project = root / SOURCES.relative_to(ROOT)
            shutil.copytree(native, project / "native")
            (project / "native" / engine.name).rename(project / "native" / "libkarat.so")
            notices = {each.name: each.read_text(encoding="utf-8") for each in licences}
            sdk.write_files(project / "notices", notices)
            shutil.copytree(library(), project / "bin" / "Release" / f"net{FRAMEWORK}")
            dotnet("restore", project, "--verbosity=quiet", cwd=root)
            dotnet("pack", *_msbuild_options(root), "--no-build", "-o", to, cwd=root)

    made = cached.folder("csharp-package", [library().name, native.name, *licences], make)
    for old in folder.glob(f"{ASSEMBLY}.*.nupkg"):
        old.unlink()
    shutil.copytree(made, folder, dirs_exist_ok=True)
