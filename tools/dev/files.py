"""Which files the linters check."""

from pathlib import Path

from dev.paths import ROOT
from dev.process import output


def project_files(*suffixes: str) -> list[Path]:
    """Files that are committed or could be, relative to the root."""
    listing = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = sorted({name for name in listing.split("\0") if name.endswith(suffixes)})
    return [Path(name) for name in names if (ROOT / name).is_file()]
