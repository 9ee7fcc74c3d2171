"""clang-tidy, skipping the sources that have passed before with exactly the same inputs."""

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
from dev.tidy_units import CompileCommand, Unit, find_units


@dataclass
class Outcome:
    analysed: list[Path] = field(default_factory=list)
    failed: list[Path] = field(default_factory=list)


def check(root: Path, build_folder: Path, sources: Sequence[Path], passes: Path) -> Outcome:
    """Prints the findings in `sources`. The folder `passes` gets an empty file for each pass."""
    units = find_units(root, build_folder, sources)
    built = {source for unit in units for source in unit.sources}
    outcome = Outcome(failed=[source for source in sources if source not in built])
    for source in outcome.failed:
        print(f"{source.relative_to(root)}: no CMake target builds this file", flush=True)

    keys = _keys(root, units)
    changed = [unit for unit in units if unit not in keys or not (passes / keys[unit]).exists()]
    changed.sort(key=lambda unit: -len(unit.sources))  # So that no core idles at the end.
    outcome.analysed = [source for unit in changed for source in unit.sources]
    print(f"{len(built) - len(outcome.analysed)} sources have passed before", flush=True)
    passes.mkdir(parents=True, exist_ok=True)
    pool = ThreadPoolExecutor(CORES)
    try:
        jobs = {pool.submit(_findings, unit): unit for unit in changed}
        for number, job in enumerate(as_completed(jobs), start=1):
            unit = jobs[job]
            name = unit.sources[0] if len(unit.sources) == 1 else unit.sources[0].parent
            print(f"[{number}/{len(jobs)}] {name.relative_to(root)}", flush=True)
            if findings := job.result():
                print(findings, flush=True)
                named = [source for source in unit.sources if f"{source}:" in findings]
                outcome.failed += named or unit.sources
            # The key is made again, in case a file was edited during the run.
            elif unit in keys and keys[unit] == _keys(root, [unit]).get(unit):
                (passes / keys[unit]).touch()
    finally:
        pool.shutdown(cancel_futures=True)
    return outcome


def _findings(unit: Unit) -> str:
    with tempfile.TemporaryDirectory(prefix="karat-tidy-") as folder:
        command = ["clang-tidy", "--quiet", *unit.stage(Path(folder))]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode == 0:
        return ""
    findings = result.stdout or result.stderr
    return unit.locate(findings) or f"clang-tidy ended with status {result.returncode}"


def _keys(root: Path, units: list[Unit]) -> dict[Unit, str]:
    """Hashes all that a result depends on, but for the place of the checkout."""

    @cache
    def fingerprint(file: Path) -> str:
        return f"{file} {hashlib.sha256(file.read_bytes()).hexdigest()}"

    included = _included_files([unit.command for unit in units])
    keys = {}
    for unit in units:
        inputs = included.get(Path(unit.command["file"]))
        if inputs is None:
            continue
        configs = [folder / ".clang-tidy" for folder in unit.sources[0].parents]
        files = [*unit.sources, *inputs, *(config for config in configs if config.exists())]
        parts = [_version(), *shlex.split(unit.command["command"]), *map(fingerprint, files)]
        text = "\n".join(parts).replace(str(root), "<root>")
        keys[unit] = hashlib.sha256(text.encode()).hexdigest()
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
