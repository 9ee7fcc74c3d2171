"""The generator's command line, which CMake calls."""

import argparse
import importlib
import sys
from pathlib import Path

from generator import model


def _write_if_changed(path: Path, text: str) -> None:
    """An unchanged file keeps its date, so nothing is compiled again."""
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def _read(arguments: argparse.Namespace) -> int:
    # Only this command needs libclang.
    from generator import cursors, read_headers

    try:
        api = read_headers.read(arguments.include, arguments.version, arguments.compiler)
    except cursors.UnbindableError as error:
        print(error, file=sys.stderr)
        return 1
    _write_if_changed(arguments.output, model.dump(api))
    return 0


def _emit(arguments: argparse.Namespace) -> int:
    emitter = importlib.import_module(f"generator.emit_{arguments.emitter}")
    _write_if_changed(arguments.output, emitter.emit(model.load(arguments.api)))
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="generator")
    commands = parser.add_subparsers(required=True)
    read = commands.add_parser("read", help="read the public headers into api.json")
    read.add_argument("include", type=Path)
    read.add_argument("output", type=Path)
    read.add_argument("--version", required=True)
    read.add_argument("--compiler", default="clang++")
    read.set_defaults(run=_read)
    emit = commands.add_parser("emit", help="write one file from api.json")
    emit.add_argument("emitter", help="NAME, for the module emit_NAME")
    emit.add_argument("api", type=Path)
    emit.add_argument("output", type=Path)
    emit.set_defaults(run=_emit)
    arguments = parser.parse_args()
    return int(arguments.run(arguments))


if __name__ == "__main__":
    sys.exit(main())
