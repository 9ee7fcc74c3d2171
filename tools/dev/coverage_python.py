"""The coverage of the Python SDK, by coverage.py."""

import sysconfig
import venv
from collections.abc import Callable
from pathlib import Path

from dev import pypi
from dev.covered_lines import CoveredLines, read_lcov
from dev.paths import ROOT
from dev.process import output

VERSION = "7.18.1"
SOURCES = ROOT / "sdks" / "python" / "karat"
SETTINGS = """\
[run]
source_dirs = {package}
data_file = {folder}/counts
parallel = true
sigterm = true
core = sysmon
disable_warnings = no-data-collected

[report]
# In place of its default list, which would leave lines out.
exclude_lines =
"""


def _python_with_coverage(folder: Path) -> Path:
    """The toolchain's Python, but it measures itself, and so do the games that tests start."""
    venv.create(folder, system_site_packages=True, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    start = f"{pypi.ensure('coverage', VERSION)}\nimport coverage; coverage.process_startup()\n"
    (packages / "coverage.pth").write_text(start, encoding="utf-8")
    return folder / "bin" / "python"


def measure(
    folder: Path, package: Path, test: Callable[[Path, dict[str, str]], None]
) -> CoveredLines:
    """`package` has copies of the sources. `test` is given a Python, and variables to set."""
    python = _python_with_coverage(folder / "venv")
    settings = folder / ".coveragerc"
    settings.write_text(SETTINGS.format(package=package, folder=folder), encoding="utf-8")
    test(python, {"COVERAGE_PROCESS_START": str(settings)})
    output(python, "-m", "coverage", "combine", cwd=folder)
    output(python, "-m", "coverage", "lcov", "-o", "lines.lcov", cwd=folder)
    report = (folder / "lines.lcov").read_text(encoding="utf-8")
    return read_lcov(report, lambda name: SOURCES / Path(name).name)
