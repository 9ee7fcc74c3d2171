"""./dev bench: runs each scene's subjects in turn, and compares their medians."""

import argparse
import json
import os
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dev import bench_serve
from dev.bench_scenes import SCENES, Scene
from dev.build import build
from dev.language import Command
from dev.paths import ROOT
from dev.process import DevError, announce

type Times = dict[tuple[str, str], float]

ROUNDS = 7
NO_GPU = "needs a real GPU"


def _run(command: Command, settings: dict[str, str]) -> dict[str, Any] | None:
    """Merges the lines of JSON that a subject prints. None if it needs a GPU and has none."""
    environment = os.environ | settings
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if NO_GPU in result.stderr:
        return None
    if result.returncode != 0:
        raise DevError(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    lines = [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]
    return {key: value for line in lines for key, value in line.items()}


def check_same_work(name: str, scene: Scene, results: dict[str, list[dict[str, Any]]]) -> None:
    checksums = {(subject, run["checksum"]) for subject, runs in results.items() for run in runs}
    if len({checksum for _, checksum in checksums}) > 1:
        raise DevError(f"the subjects of {name} did different work: {sorted(checksums)}")
    for subject, runs in results.items():
        draws_in_software = subject in ("floor", "pygame")
        quads = min(run.get("quads", 0) for run in runs)
        if scene.least_quads and not draws_in_software and quads < scene.least_quads:
            raise DevError(f"{subject} submitted {quads} quads in {name}, not {scene.least_quads}")


def _measure(name: str, scene: Scene, only: list[str]) -> Times:
    settings = {}
    if scene.least_quads:
        settings["LD_PRELOAD"] = str(build("bench_skip_draws") / "libbench_skip_draws.so")
    subjects = [subject for subject in scene.subjects if subject in only or not only]
    commands = {subject: scene.subjects[subject](name, subject) for subject in subjects}
    announce(f"Measuring {name}")
    results: dict[str, list[dict[str, Any]]] = {}
    # In turn, so that a noisy moment hits every subject alike.
    for _ in range(ROUNDS):
        for subject, command in commands.items():
            if command and (result := _run(command, settings)):
                results.setdefault(subject, []).append(result)
    for subject in commands.keys() - results.keys():
        announce(f"Skipped {subject} in {name}: it {NO_GPU if commands[subject] else 'is missing'}")
    check_same_work(name, scene, results)
    for subject, runs in results.items():
        for figure in runs[0].get("figures", {}):
            median = statistics.median(run["figures"][figure] for run in runs)
            print(f"{name:22}{subject:24}{median:10.2f} {figure}")
    return {
        (name, subject): statistics.median(run["ms"] for run in runs)
        for subject, runs in results.items()
    }


def verdicts(times: Times) -> Iterator[str]:
    """One line for each target whose subjects were measured."""
    for (name, subject), ms in times.items():
        scene = SCENES[name]
        if scene.limit_ms:
            verdict = "met" if ms <= scene.limit_ms else "MISSED"
            yield f"{verdict:7}{name}: {subject} takes {ms:.3g} ms (at most {scene.limit_ms})"
        for target in scene.targets:
            other = times.get((target.other_scene or name, target.other))
            if target.subject == subject and other:
                verdict = "met" if ms <= other * target.factor else "MISSED"
                where = f" in {target.other_scene}" if target.other_scene else ""
                yield (
                    f"{verdict:7}{name}: {subject} takes {ms / other:.3g} times as long as "
                    f"{target.other}{where} (at most {target.factor:.3g})"
                )


def _with_baselines(names: list[str]) -> list[str]:
    for name in names:
        if name not in SCENES:
            raise DevError(f"there is no scene '{name}'; choose from: {', '.join(SCENES)}")
    baselines = {target.other_scene for name in names for target in SCENES[name].targets}
    return [name for name in SCENES if name in names or name in baselines]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description="Runs benchmarks.")
    choices = f"{', '.join(SCENES)}; or serve alone"
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=choices)
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the medians here")
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="SUBJECT", help="measure only these subjects"
    )
    arguments = parser.parse_args(argv)
    if arguments.scenes == ["serve"]:
        # It has several figures and no peers, so it is no scene.
        bench_serve.report(arguments.json)
        return 0
    names = _with_baselines(arguments.scenes or list(SCENES))
    subjects = {subject: None for name in names for subject in SCENES[name].subjects}
    for subject in arguments.only:
        if subject not in subjects:
            raise DevError(f"there is no subject '{subject}'; choose from: {', '.join(subjects)}")

    times: Times = {}
    for name in names:
        times |= _measure(name, SCENES[name], arguments.only)
    for (name, subject), ms in times.items():
        print(f"{name:22}{subject:24}{ms:10.4f} ms")
    print("", *verdicts(times), sep="\n")
    if arguments.json:
        rows = [{"scene": name, "subject": who, "ms": ms} for (name, who), ms in times.items()]
        arguments.json.write_text(json.dumps(rows, indent=2) + "\n", encoding="utf-8")
    return 0
