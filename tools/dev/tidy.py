"""clang-tidy, skipping each source that has passed before with exactly the same inputs."""

import hashlib
import json
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from dev.process import CORES, output

type CompileCommand = dict[str, str]


@dataclass
class Outcome:
    analysed: list[Path] = field(default_factory=list)
    failed: list[Path] = field(default_factory=list)


def check(root: Path, build_folder: Path, sources: Sequence[Path], passes: Path) -> Outcome:
    """Prints the findings in `sources`. The folder `passes` gets an empty file for each pass."""
    database = json.loads((build_folder / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry for entry in database if Path(entry["file"]) in sources}
    outcome = Outcome(failed=[source for source in sources if source not in commands])
    for source in outcome.failed:
        print(f"{source.relative_to(root)}: no CMake target builds this file", flush=True)

    keys = _keys(root, commands)
    outcome.analysed = [
        source for source in commands if source not in keys or not (passes / keys[source]).exists()
    ]
    print(f"{len(commands) - len(outcome.analysed)} sources have passed before", flush=True)
    passes.mkdir(parents=True, exist_ok=True)
    pool = ThreadPoolExecutor(CORES)
    try:
        jobs = {pool.submit(_findings, build_folder, source): source for source in outcome.analysed}
        for number, job in enumerate(as_completed(jobs), start=1):
            source = jobs[job]
            print(f"[{number}/{len(jobs)}] {source.relative_to(root)}", flush=True)
            if findings := job.result():
                print(findings, flush=True)
                outcome.failed.append(source)
            # The key is made again, in case a file was edited during the run.
            elif (
                source in keys and keys[source] in _keys(root, {source: commands[source]}).values()
            ):
                (passes / keys[source]).touch()
    finally:
        pool.shutdown(cancel_futures=True)
    return outcome


def _findings(build_folder: Path, source: Path) -> str:
    command: list[str | Path] = ["clang-tidy", "--quiet", "-p", build_folder, source]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode == 0:
        return ""
    return result.stdout or result.stderr or f"clang-tidy ended with status {result.returncode}"


def _keys(root: Path, commands: dict[Path, CompileCommand]) -> dict[Path, str]:
    """Hashes all that a result depends on, but for the place of the checkout."""

    @cache
    def fingerprint(file: Path) -> str:
        return f"{file} {hashlib.sha256(file.read_bytes()).hexdigest()}"

    keys = {}
    for source, inputs in _included_files(list(commands.values())).items():
        configs = [folder / ".clang-tidy" for folder in source.parents]
        files = [*inputs, *(config for config in configs if config.exists())]
        parts = [_version(), *shlex.split(commands[source]["command"]), *map(fingerprint, files)]
        text = "\n".join(parts).replace(str(root), "<root>")
        keys[source] = hashlib.sha256(text.encode()).hexdigest()
    return keys


@cache
def _version() -> str:
    return output("clang-tidy", "--version")


def _included_files(commands: list[CompileCommand]) -> dict[Path, list[Path]]:
    """Leaves out a source that cannot be preprocessed: clang-tidy will say why."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as database:
        json.dump(commands, database)
        database.flush()
        options = ["-format=experimental-full", f"-compilation-database={database.name}"]
        scan = subprocess.run(["clang-scan-deps", *options], capture_output=True, text=True)
    return {
        Path(command["input-file"]): [Path(file) for file in command["file-deps"]]
        for unit in json.loads(scan.stdout or "{}").get("translation-units", [])
        for command in unit["commands"]
    }
