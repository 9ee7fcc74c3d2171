"""All hand-written C#, against `dotnet format` and the .NET analyzers."""

import shutil
from pathlib import Path

from dev import cached, csharp_build, sdk
from dev.coverage_csharp import RECORDER
from dev.csharp_build import ASSEMBLY, FRAMEWORK, SOURCES
from dev.files import project_files
from dev.paths import ROOT

_SDK = SOURCES.relative_to(ROOT)

# IDE0005 needs the documentation file. A program's types need no comments.
_PROGRAM = f"""<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net{FRAMEWORK}</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <Nullable>enable</Nullable>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <InvariantGlobalization>true</InvariantGlobalization>
    <GenerateDocumentationFile>true</GenerateDocumentationFile>
    <NoWarn>CS1591</NoWarn>
  </PropertyGroup>
  <ItemGroup>
    <Reference Include="{{library}}" />
  </ItemGroup>
</Project>
"""
_SETTINGS = """<Project>
  <PropertyGroup>
    <AnalysisLevel>latest-recommended</AnalysisLevel>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  </PropertyGroup>
</Project>
"""


def _staged(source: Path) -> Path:
    return _SDK / source.name if ROOT / source == RECORDER else source


def _program_folder(source: Path) -> Path:
    return Path(*source.parts[: source.parts.index("csharp") + 1])


def _lint(sources: list[Path], fix: bool) -> None:
    """In a copy, since MSBuild writes beside a project."""
    folders = sorted({_program_folder(_staged(each)) for each in sources} - {_SDK})
    projects = [folder / f"{folder.parent.name}.csproj" for folder in folders]
    listed = "".join(
        f'<Project Path="{each}" />' for each in [_SDK / f"{ASSEMBLY}.csproj", *projects]
    )
    program = _PROGRAM.format(library=csharp_build.library() / f"{ASSEMBLY}.dll")
    files = {str(_staged(each)): (ROOT / each).read_text(encoding="utf-8") for each in sources}
    files |= {str(each): program for each in projects}
    files |= {"all.slnx": f"<Solution>{listed}</Solution>", "Directory.Build.props": _SETTINGS}
    with csharp_build.staged_sdk() as root:
        sdk.write_files(root, files)
        shutil.move(root / _SDK / ".editorconfig", root)
        if fix:
            csharp_build.dotnet("format", "all.slnx", cwd=root)
            fixed = {
                str(each): (root / _staged(each)).read_text(encoding="utf-8") for each in sources
            }
            sdk.write_files(ROOT, fixed)
        # The formatter does not run the analyzers that AnalysisLevel turns on.
        csharp_build.dotnet("build", "all.slnx", "--verbosity=quiet", cwd=root)
        csharp_build.dotnet("format", "all.slnx", "--no-restore", "--verify-no-changes", cwd=root)


def check(fix: bool) -> None:
    sources = project_files(".cs")
    inputs: list[cached.Input] = [Path(__file__), csharp_build.library().name]
    inputs += (ROOT / each for each in sources)
    cached.check("csharp-lint", inputs, lambda: _lint(sources, fix))
