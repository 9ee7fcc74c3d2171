"""Choosing between the machine's Vulkan driver and the toolchain's software one."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from dev.paths import TOOLCHAIN

SYSTEM_FOLDERS = (Path("/etc"), Path("/usr/local/share"), Path("/usr/share"))


def driver_settings(
    environment: Mapping[str, str] = os.environ, system_folders: Sequence[Path] = SYSTEM_FOLDERS
) -> dict[str, str]:
    """The variables to add for a program that renders."""
    if environment.get("VK_DRIVER_FILES") or environment.get("VK_ICD_FILENAMES"):
        return {}
    data_folders = [Path(path) for path in environment.get("XDG_DATA_DIRS", "").split(":") if path]
    with_drivers = [
        folder
        for folder in (*data_folders, *system_folders)
        if any(folder.glob("vulkan/icd.d/*.json"))
    ]
    if not with_drivers:
        software = TOOLCHAIN / "share/vulkan/icd.d" / f"lvp_icd.{os.uname().machine}.json"
        return {"VK_DRIVER_FILES": str(software)}
    if not data_folders:
        return {}
    # Once this variable is set, the loader skips the system's data folders unless it lists them.
    return {"XDG_DATA_DIRS": ":".join(map(str, dict.fromkeys([*data_folders, *with_drivers])))}
