"""A panel of what the game costs, with keys for a trace, the quality and the colliders."""

from dataclasses import dataclass, field

import karat

from engine import WIDTH, game, physics
from view import GOLD, INK

LEFT, TOP, ACROSS = WIDTH - 260, 20, 240
SECONDS_A_READING = 0.5
TRACE_FILE = "skittles-trace.json"
KEYS = "T: trace    Q: quality    C: colliders"

profiler = game.profiler


@dataclass
class Panel:
    shown: bool = False
    wireframe: bool = False
    lines: list[str] = field(default_factory=list)
    since_reading: karat.Stopwatch = field(default_factory=karat.Stopwatch)
    tracing: karat.Stopwatch | None = None


panel = Panel()


def _read_figures() -> list[str]:
    frames, scene, gpu = profiler.frames, game.graphics_3d.stats, game.graphics.gpu_times()
    quality = "High" if game.graphics_3d.quality.msaa else "Low"
    return [
        f"CPU {sum(frame.cpu_ms for frame in frames) / max(len(frames), 1):.1f} ms a frame",
        f"GPU {gpu.milliseconds:.1f} ms",
        *(f"    {each.name} {each.milliseconds:.1f} ms" for each in gpu.passes),
        f"{scene.visible} of {scene.objects} meshes, {scene.triangles} triangles",
        f"{game.particles.stats.particles} sparks",
        f"{profiler.process_memory / 2**20:.0f} MB of memory",
        f"{quality} quality, at {game.debugger.time_scale:.0%} speed",
    ]


def _toggle_trace() -> None:
    if panel.tracing is None:
        profiler.start_trace(TRACE_FILE)
        panel.tracing = karat.Stopwatch()
    else:
        profiler.stop_trace()
        game.log.info(f"{TRACE_FILE} has {panel.tracing.seconds:.1f} seconds, for Perfetto")
        game.log.info("; ".join(_read_figures()))
        panel.tracing = None


def work(dt: float) -> None:
    pressed = game.input.pressed
    if pressed("p"):
        panel.shown = not panel.shown
        profiler.set_enabled(panel.shown)
        game.graphics.set_gpu_timing(panel.shown)
    if pressed("t"):
        _toggle_trace()
    if pressed("q"):
        is_high = not game.graphics_3d.quality.msaa
        game.graphics_3d.set_quality(msaa=is_high, shadow_size=2048 if is_high else 512)
    if pressed("c"):
        panel.wireframe = not panel.wireframe
        physics.show_wireframe(panel.wireframe)
    # By the real clock, which slow motion and a pause leave alone.
    if panel.shown and (not panel.lines or panel.since_reading.seconds > SECONDS_A_READING):
        panel.since_reading.restart()
        panel.lines = _read_figures()


def show_panel(draw: karat.Draw) -> None:
    if panel.tracing is not None:
        draw.circle((LEFT - 16, TOP + 10), 6, color="#FF4040")
    if not panel.shown:
        return
    draw.rect((LEFT, TOP, ACROSS, 92 + 18 * len(panel.lines)), color=INK, corner_radius=6)
    for number, frame in enumerate(profiler.frames[-110:]):
        height = min(frame.milliseconds, 44)
        color = "#60E090" if frame.milliseconds < 18 else "#FF7060"
        draw.rect((LEFT + 10 + 2 * number, TOP + 54 - height, 2, height), color=color)
    for number, line in enumerate([*panel.lines, KEYS]):
        color = GOLD if line is KEYS else "#FFFFFF"
        draw.text(line, (LEFT + 10, TOP + 62 + 18 * number), size=13, color=color)
