"""Running several checks to the end, so that one run shows every failure."""

import sys
from collections.abc import Callable, Mapping, Sequence

from dev.build import PRESET_VARIABLE
from dev.process import DevError, announce, run


def run_all(kind: str, steps: Mapping[str, Callable[[], None]]) -> None:
    failed = []
    for name, step in steps.items():
        announce(f"{kind}: {name}")
        try:
            step()
        except DevError as error:
            print(f"dev: {error}", file=sys.stderr)
            failed.append(name)
    if failed:
        raise DevError(f"{kind} failed: {', '.join(failed)}")
    announce(f"{kind} passed: {', '.join(steps)}")


def test_with_preset(preset: str, suites: Sequence[str], variables: Mapping[str, str]) -> None:
    """In a new process, since modules work out the build's folder when they are imported."""
    command = [sys.executable, "-P", "-m", "dev", "test", *suites]
    run(*command, env={PRESET_VARIABLE: preset, **variables})
