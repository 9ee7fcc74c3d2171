"""Tools that only come as system packages."""

import os
import shutil
import subprocess
from collections.abc import Sequence

from dev.process import announce, output

# A display, a window manager, real key events, a clipboard and Mesa's OpenGL, for the window tests.
WINDOW_TEST_PACKAGES = (
    "xvfb",
    "xdotool",
    "xclip",
    "openbox",
    "x11-apps",
    "libgl1-mesa-dri",
    "libegl-mesa0",
)


def ensure_packages(packages: Sequence[str], purpose: str) -> bool:
    """Installs Debian packages when root, or else prints the command. True if they are all there.

    `purpose` says what goes without them, as in "the window tests".
    """
    if shutil.which("apt-get") is None:
        announce(f"For {purpose}, install your system's equivalents of: {' '.join(packages)}")
        return False
    missing = [package for package in packages if not _is_installed(package)]
    if not missing:
        return True
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *missing]
    if os.geteuid() != 0:
        announce(f"Going without {purpose}. To fix that, run: sudo {' '.join(install)}")
        return False
    announce(f"Installing {' '.join(missing)} for {purpose}")
    # This fails if any repository is out of reach, even one that is not needed.
    subprocess.run(["apt-get", "update"], capture_output=True)
    output("env", "DEBIAN_FRONTEND=noninteractive", *install)
    return True


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()
