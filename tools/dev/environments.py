"""Toolchains other than the native one, each made from environment-NAME.yml on first use."""

import os
import shutil
from pathlib import Path

from dev.paths import CACHE, ROOT
from dev.process import DevError, announce, output


def ensure(name: str) -> Path:
    """Makes the environment if it is missing or its file has changed, and returns its folder."""
    wanted = ROOT / f"environment-{name}.yml"
    prefix = CACHE / "envs" / name
    installed = prefix / "karat-environment.yml"
    if not installed.exists() or installed.read_text() != wanted.read_text():
        installer = _find_installer(name)
        announce(f"Installing the {name} toolchain in {prefix}")
        if prefix.exists():
            shutil.rmtree(prefix)
        output(installer, "env", "create", "--yes", "--prefix", prefix, "--file", wanted)
        shutil.copyfile(wanted, installed)
    return prefix


def _find_installer(name: str) -> str:
    # A shell's `micromamba` or `conda` is often a function, which leaves these variables instead.
    variables = [os.environ.get(variable, "") for variable in ("MAMBA_EXE", "CONDA_EXE")]
    for candidate in ("micromamba", "mamba", "conda", *variables):
        if found := shutil.which(candidate):
            return found
    raise DevError(f"the {name} toolchain needs micromamba, mamba or conda on the PATH")
