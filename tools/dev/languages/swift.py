"""Swift. It is too slow to compile for CI, so its suite and its check run only when named."""

import os
import re
import shutil
import sys
from pathlib import Path

from dev import cached, coverage_llvm, sdk, swift_toolchain
from dev.build import hosting_variables
from dev.covered_lines import CoveredLines
from dev.files import project_files
from dev.language import Command, Sdk
from dev.paths import ROOT
from dev.process import CORES, DevError, announce, pytest, run
from dev.servers import lobby_service
from dev.swift_toolchain import Toolchain
from dev.system import WINDOW_TEST_PACKAGES, ensure_packages
from generator import swift

SOURCES = ROOT / "sdks" / "swift" / "Sources"
FORMAT = ROOT / "sdks" / "swift" / "swift-format.json"
UNIT_TESTS = ROOT / "tests" / "swift" / "KaratTests"
PACKAGE_FOLDER = "karat-engine-swift"
OPTIONS = ("-swift-version", "6", "-warnings-as-errors", "-whole-module-optimization")
COUNTING = ("-profile-generate", "-profile-coverage-mapping")


def _tools() -> Toolchain:
    found = swift_toolchain.find()
    if found is None:
        raise DevError(swift_toolchain.MISSING)
    return found


def _toolchain() -> dict[str, str]:
    return {"PATH": f"{_tools().folder}{os.pathsep}{os.environ['PATH']}"}


def _swift_files(folder: Path) -> list[Path]:
    """Relative to the folder, so that what is compiled holds no checkout's path."""
    return sorted(file.relative_to(folder) for file in folder.rglob("*.swift"))


def module(counting: bool = False) -> Path:
    """A folder with the SDK compiled once for all programs: its modules, and libKarat.a."""

    def make(folder: Path) -> None:
        announce("Compiling the Swift SDK")
        shutil.copytree(SOURCES / "CKarat", folder / "CKarat")
        shutil.copy(sdk.HEADER, folder / "CKarat")
        library: Command = ["-emit-library", "-static", "-o", folder / "libKarat.a", *mode]
        options = ["-module-name", "Karat", "-emit-module", f"-I{folder}/CKarat", *OPTIONS]
        threads = ["-num-threads", str(CORES)]
        run(swiftc, *library, *options, *threads, *_swift_files(SOURCES), cwd=SOURCES)

    sdk.engine_variables()
    swiftc = _tools().folder / "swiftc"
    name, mode = ("swift-sdk-coverage", COUNTING) if counting else ("swift-sdk", ("-O",))
    return cached.folder(name, [SOURCES, sdk.HEADER, _tools().version, *OPTIONS, *mode], make)


def compiler(counting: bool = False) -> Command:
    """The start of a command that compiles code which imports the SDK."""
    folder = module(counting)
    return [_tools().folder / "swiftc", *OPTIONS, "-I", folder, "-I", folder / "CKarat"]


def _executable(
    name: str, sources: Path, *extra: str, main: str = "", counting: bool = False
) -> Path:
    """Compiles a folder's files, and a main.swift with the text `main` if they have none."""

    def make(folder: Path) -> None:
        files = _swift_files(sources)
        if main:
            files.append(folder / "main.swift")
            files[-1].write_text(main, encoding="utf-8")
        # The engine comes first, so that the C++ library that it asks for is the one loaded.
        libraries: Command = ["-L", sdk.LIBRARIES, "-lkarat", module(counting) / "libKarat.a"]
        output: Command = ["-module-name", "Program", "-o", folder / "program"]
        run(*start, *extra, *output, *files, *libraries, cwd=sources)

    start = compiler(counting)
    built = cached.folder(f"swift-{name}", [sources, main, *map(str, start), *extra], make)
    return built / "program"


def _command(executable: Path) -> Command:
    return sdk.with_variables(sdk.engine_variables(), *_tools().command(executable))


def _program(folder: Path) -> Command:
    name = folder.parent.name if folder.name == "swift" else folder.name
    return _command(_executable(name, folder / "Sources", "-O"))


def _package(folder: Path) -> None:
    """The manifest links to the engine that it finds beside itself."""
    package = folder / PACKAGE_FOLDER
    shutil.rmtree(package, ignore_errors=True)
    sources = shutil.copytree(SOURCES, package / SOURCES.relative_to(ROOT))
    engine = sdk.package_engine(package)
    shutil.copy(engine / "include" / "karat.h", sources / "CKarat")
    for file in (ROOT / "Package.swift", *sdk.NOTICES):
        shutil.copy(file, package)


def _test_main(tests: Path) -> str:
    """XCTest cannot find tests by itself on Linux, and SwiftPM would compile the SDK again."""
    cases = []
    for file in _swift_files(tests):
        names = re.findall(r"func (test\w+)\(\)", (tests / file).read_text(encoding="utf-8"))
        if names:
            entries = ", ".join(f'("{name}", {{ $0.{name} }})' for name in names)
            cases.append(f"testCase([{entries}] as [(String, Test<{file.stem}>)]),")
    alias = "typealias Test<Case> = (Case) -> () throws -> Void"
    return "\n".join(["import XCTest", alias, "XCTMain([", *cases, "])"])


def _test() -> None:
    if swift_toolchain.find():
        ensure_packages(WINDOW_TEST_PACKAGES, "the tests that open a window")
        with lobby_service():
            run(*_command(_executable("tests", UNIT_TESTS, main=_test_main(UNIT_TESTS))))
        pytest("-m", "swift", "tests/swift", "tests/examples")
        # A package's user loads no sanitizer.
        if not hosting_variables():
            # One at a time, since they share build/packages.
            run(sys.executable, "-m", "pytest", "--quiet", "-m", "swift", "tests/package")


def _in_checkout(name: str) -> Path:
    """Another clone may have compiled the SDK that is in the cache."""
    _, found, rest = name.rpartition(f"/{SOURCES.relative_to(ROOT)}/")
    return SOURCES / rest if found else Path(name)


@lobby_service()
def _coverage(folder: Path) -> CoveredLines:
    main = _test_main(UNIT_TESTS)
    tests = _executable("tests-coverage", UNIT_TESTS, *COUNTING, main=main, counting=True)
    run(*_command(tests), env=coverage_llvm.counting_into(folder))
    return coverage_llvm.read_counts(_tools().folder, folder, [tests], _in_checkout)


def _format(fix: bool) -> None:
    if tools := swift_toolchain.find():
        files = [file for file in project_files(".swift") if "generated" not in file.parts]
        mode = ["format", "--in-place"] if fix else ["lint", "--strict"]
        run(tools.folder / "swift", "format", *mode, "--configuration", FORMAT, *files)


LANGUAGE = sdk.language(
    "swift",
    Sdk(_program, _package, _toolchain, swift.files),
    _test,
    {"swift-format": _format},
    by_default=False,
    coverage=_coverage,
)
