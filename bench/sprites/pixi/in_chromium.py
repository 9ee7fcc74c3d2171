"""Runs scene.js, given PixiJS's file, and prints the CPU time of a frame on the page's thread."""

import json
import statistics
import sys
from pathlib import Path

from dev import chromium

WARM_UP_FRAMES, TIMED_FRAMES = 10, 100


def thread_ms(page: chromium.Page) -> float:
    metrics = page.send("Performance.getMetrics")["metrics"]
    return next(1e3 * float(each["value"]) for each in metrics if each["name"] == "ThreadTime")


def median_ms(page: chromium.Page, expression: str) -> float:
    times = []
    for _ in range(WARM_UP_FRAMES + TIMED_FRAMES):
        start = thread_ms(page)
        page.evaluate(expression)
        times.append(thread_ms(page) - start)
    return statistics.median(times[WARM_UP_FRAMES:])


with chromium.launch() as browser, browser.page() as page:
    for script in (Path(sys.argv[1]), Path(__file__).with_name("scene.js")):
        page.evaluate(script.read_text(encoding="utf-8") + "\n;0")
    page.evaluate("makeScene().then((made) => void (globalThis.scene = made))")
    page.send("Performance.enable", timeDomain="threadTicks")
    # Less what the asking itself costs.
    ms = median_ms(page, "scene.frame()") - median_ms(page, "0")
    print(json.dumps({"ms": ms} | page.evaluate("scene.outcome()")))
