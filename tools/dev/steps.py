"""Running several checks to the end, so that one run shows every failure."""

import sys
from collections.abc import Callable, Mapping

from dev.process import DevError, announce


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
