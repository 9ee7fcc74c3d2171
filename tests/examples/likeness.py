"""When two renderers' pictures count as the same."""

import numpy as np

# Drivers round colours differently, and may give a pixel on an edge to either side.
LEVELS = 3
SHARE_BEYOND = 0.002


def share_unlike(picture, other):
    assert picture.size == other.size
    first, second = (np.asarray(each.convert("RGB")).astype(int) for each in (picture, other))
    return (np.abs(first - second).max(axis=2) > LEVELS).mean()


def assert_alike(picture, expected):
    assert len(expected.getcolors(1 << 24)) > 20, "the picture is nearly blank"
    assert share_unlike(picture, expected) <= SHARE_BEYOND
