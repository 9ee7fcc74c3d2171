"""The sources that the build compiles as one file, which clang-tidy also checks as one."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# Any macro directive makes readability-duplicate-include forget what it has seen.
SEPARATOR = "#undef KARAT_NEXT_SOURCE\n"

type CompileCommand = dict[str, str]


@dataclass(eq=False)
class Unit:
    """Sources of one folder that share a command, whose file is the source or includes them all."""

    command: CompileCommand
    sources: list[Path]

    def stage(self, folder: Path) -> list[str | Path]:
        """Returns the arguments with which clang-tidy sees every source in place of the first.

        The text is joined, not included, because some checks look only at the main file.
        """
        first = str(self.sources[0])
        joined, overlay = folder / "joined", folder / "overlay.json"
        joined.write_text("".join(_text(source) for source in self.sources))
        roots = [{"type": "file", "name": first, "external-contents": str(joined)}]
        overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": roots}))
        command = self.command["command"].replace(self.command["file"], first)
        entry = {**self.command, "file": first, "command": command}
        (folder / "compile_commands.json").write_text(json.dumps([entry]))
        return ["-p", folder, f"--vfsoverlay={overlay}", first]

    def locate(self, findings: str) -> str:
        """Turns lines of the joined text back into files and their own lines."""
        lengths = [_text(source).count("\n") for source in self.sources]

        def place(match: re.Match[str]) -> str:
            line = int(match[1])
            for source, length in zip(self.sources, lengths, strict=True):
                if line <= length:
                    return f"{source}:{line}:"
                line -= length
            return match[0]

        return re.sub(rf"{re.escape(str(self.sources[0]))}:(\d+):", place, findings)


def find_units(root: Path, build_folder: Path, sources: Sequence[Path]) -> list[Unit]:
    """Groups `sources` as the build does, and leaves out those that it does not compile."""
    units: list[Unit] = []
    waiting = set(sources)
    for command in json.loads((build_folder / "compile_commands.json").read_text()):
        by_folder: dict[Path, list[Path]] = defaultdict(list)
        for member in _members(root, Path(command["file"])):
            if member in waiting:
                waiting.remove(member)
                by_folder[member.parent].append(member)
        units += [Unit(command, members) for members in by_folder.values()]
    return units


def _members(root: Path, file: Path) -> list[Path]:
    if file.parent.name != "Unity":
        return [file]
    return [root / name for name in re.findall(r'#include "(.+)"', file.read_text())]


def _text(source: Path) -> str:
    return f"{source.read_text()}\n{SEPARATOR}"
