"""The command line of ./dev."""

import argparse
import sys
from pathlib import Path

from dev import bench, coverage, docs, examples, fuzz, lint, packages, suites
from dev.build import build
from dev.language import all_languages
from dev.process import DevError, announce

INTERRUPTED_STATUS = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="./dev", description="Builds, runs and checks Karat.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands.add_parser("run", help="play the flagship example")
    libraries = commands.add_parser("build", help="build the libraries and the karat command")
    libraries.add_argument("--web", action="store_true", help="also build them for the web")
    libraries.add_argument("--windows", action="store_true", help="also build them for Windows")
    manual = commands.add_parser("docs", help="build the manual's site")
    manual.add_argument("--no-games", action="store_true", help="leave out the playable games")
    manual.add_argument("--pictures", action="store_true", help="take the games' pictures again")
    commands.add_parser("bench", help="run benchmarks", add_help=False)

    test = commands.add_parser("test", help="run the default test suites, or the named ones")
    test.add_argument("suites", nargs="*", metavar="SUITE", help=f"{', '.join(suites.SUITES)}, all")

    lines = commands.add_parser("coverage", help="report which lines the tests run")
    lines.add_argument("parts", nargs="*", metavar="PART", help=", ".join(coverage.PARTS))
    lines.add_argument("--no-cpp", action="store_true", help="leave out C++, which needs a build")

    fuzzer = commands.add_parser("fuzz", help="give the engine's parsers damaged input")
    fuzzer.add_argument("targets", nargs="*", metavar="TARGET", help="run only these targets")
    fuzzer.add_argument(
        "--seconds", type=int, default=fuzz.USUAL_SECONDS, metavar="N", help="for each target"
    )

    example = commands.add_parser("example", help="build and run an example")
    example.add_argument("name", metavar="NAME", help="a folder of examples/")
    example.add_argument("language", nargs="?", metavar="LANGUAGE", help=", ".join(all_languages()))

    package = commands.add_parser("package", help="build a release, or the packages of SDKs")
    package.add_argument("names", nargs="+", metavar="NAME", help=", ".join(packages.makers()))
    package.add_argument(
        "--out", type=Path, default=packages.FOLDER, metavar="DIR", help="where to put them"
    )

    checks = commands.add_parser("lint", help="check formatting, lint, types and layers")
    checks.add_argument("checks", nargs="*", metavar="CHECK", help="run only these checks")
    checks.add_argument("--fix", action="store_true", help="apply formatting and ruff's fixes")
    return parser


def _build(arguments: argparse.Namespace) -> None:
    others = [name for name in ("web", "windows") if getattr(arguments, name)]
    for preset in ("release", *others):
        announce(f"Built in {build('karat', preset=preset).parent}")


def _dispatch(arguments: argparse.Namespace) -> None:
    match arguments.command:
        case "run":
            examples.run_flagship()
        case "build":
            _build(arguments)
        case "docs":
            site = docs.make_site(not arguments.no_games, arguments.pictures)
            announce(f"The site is in {site}. To read it, serve that folder from any file host")
        case "package":
            packages.make(arguments.names, arguments.out)
        case "test":
            suites.run_suites(arguments.suites)
        case "coverage":
            coverage.measure(arguments.parts, with_native=not arguments.no_cpp)
        case "fuzz":
            fuzz.run_targets(arguments.targets, arguments.seconds)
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
