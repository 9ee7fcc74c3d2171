"""What the Python subjects of `sprites` share. The numbers are those of scene.hpp."""

import json
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 1920, 1080
SIDE = 8
COUNT = 100_000
WARM_UP_FRAMES, TIMED_FRAMES = 10, 100
TICK_RATE = 64


def make_bouncers() -> NDArray[np.float32]:
    """Four rows: x, y and their speeds."""
    state = 1
    numbers = [state := state * 16807 % 2147483647 for _ in range(4 * COUNT)]
    bouncers = np.reshape(numbers, (COUNT, 4)) % (WIDTH, HEIGHT, 401, 401) - (0, 0, 200, 200)
    return np.ascontiguousarray(bouncers.T, np.float32)


def make_ball() -> NDArray[np.uint8]:
    y, x = np.indices((SIDE, SIDE))
    pixels = np.full((SIDE, SIDE, 4), (0xFF, 0xC8, 0x3C, 0), np.uint8)
    pixels[..., 3] = np.clip(4.2 - np.hypot(x - 3.5, y - 3.5), 0, 1) * 200
    return pixels


def median_frame_ms(frame: Callable[[], object]) -> float:
    times = []
    for _ in range(WARM_UP_FRAMES + TIMED_FRAMES):
        start = time.thread_time()
        frame()
        times.append(time.thread_time() - start)
    return sorted(times[WARM_UP_FRAMES:])[TIMED_FRAMES // 2] * 1000


def print_result(ms: float, x: NDArray[np.float32], y: NDArray[np.float32]) -> None:
    checksum = (x.sum(dtype=np.float64) + y.sum(dtype=np.float64)) * TICK_RATE
    print(json.dumps({"ms": ms, "checksum": f"{checksum:.0f}"}), flush=True)
