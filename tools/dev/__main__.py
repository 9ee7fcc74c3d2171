"""The command line of ./dev."""

import argparse
import sys
from pathlib import Path

from dev import api, bench, examples, lint, lua_module, packages, python_wheel, suites
from dev.build import build, build_folder
from dev.language import all_languages
from dev.process import DevError, announce

INTERRUPTED_STATUS = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="./dev", description="Builds, runs and checks Karat.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands.add_parser("run", help="play the flagship example")
    libraries = commands.add_parser("build", help="build the libraries and the karat command")
    libraries.add_argument("--web", action="store_true", help="also build them for the web")
    commands.add_parser("docs", help="write the API reference")
    commands.add_parser("bench", help="run benchmarks", add_help=False)

    test = commands.add_parser("test", help="run the default test suites, or the named ones")
    test.add_argument("suites", nargs="*", metavar="SUITE", help=f"{', '.join(suites.SUITES)}, all")

    example = commands.add_parser("example", help="build and run an example")
    example.add_argument("name", metavar="NAME", help="a folder of examples/")
    example.add_argument("language", nargs="?", metavar="LANGUAGE", help=", ".join(all_languages()))

    package = commands.add_parser("package", help="build the packages of SDKs")
    package.add_argument("names", nargs="+", metavar="NAME", help=", ".join(packages.makers()))
    package.add_argument(
        "--out", type=Path, default=packages.FOLDER, metavar="DIR", help="where to put them"
    )

    wheel = commands.add_parser("wheel", help="build the Python package")
    wheel.add_argument(
        "--out", type=Path, default=build_folder() / "wheel", metavar="DIR", help="where to put it"
    )

    module = commands.add_parser("lua-module", help="build the module for a plain Lua")
    module.add_argument(
        "--out", type=Path, default=build_folder() / "rock", metavar="DIR", help="where to put it"
    )

    checks = commands.add_parser("lint", help="check formatting, lint, types and layers")
    checks.add_argument("checks", nargs="*", metavar="CHECK", help="run only these checks")
    checks.add_argument("--fix", action="store_true", help="apply formatting and ruff's fixes")
    return parser


def _build(also_for_web: bool) -> None:
    for preset in ("release", "web") if also_for_web else ("release",):
        announce(f"Built in {build('karat', preset=preset).parent}")


def _dispatch(arguments: argparse.Namespace) -> None:
    match arguments.command:
        case "run":
            examples.run_flagship()
        case "build":
            _build(arguments.web)
        case "docs":
            announce(f"The API reference is {api.write_reference()}")
        case "package":
            packages.make(arguments.names, arguments.out)
        case "wheel":
            announce(f"The wheel is {python_wheel.build_wheel(arguments.out)}")
        case "lua-module":
            announce(f"The module is {lua_module.build_module(arguments.out)}")
        case "test":
            suites.run_suites(arguments.suites)
        case "example":
            examples.run_example(arguments.name, arguments.language)
        case "lint":
            lint.run_checks(arguments.checks, arguments.fix)


def main(argv: list[str]) -> int:
    try:
        if argv[:1] == ["bench"]:
            # It has its own command line.
            return bench.main(argv[1:])
        _dispatch(_parser().parse_args(argv or ["--help"]))
        return 0
    except (DevError, OSError) as error:
        print(f"dev: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED_STATUS


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
