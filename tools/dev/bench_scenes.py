"""The benchmark scenes, their subjects and their targets."""

import sys
from dataclasses import dataclass

from dev import bench_peers, npm
from dev.build import build
from dev.examples import example_command
from dev.language import Command, Prepare, Target, all_languages
from dev.paths import ROOT
from dev.system import ensure_packages

SPRITES = ROOT / "bench" / "sprites"
PIXI = "pixi.js@8.14.0"
SPRITES_DRAWN = 100_000 * 110
TILES_DRAWN = 3 * 60 * 34 * 110
RENDERERS = ("wgpu", "vulkan", "gl")
STARTERS = ("cpp", "lua", "python", "typescript", "csharp", "rust", "go", "kotlin")


@dataclass(frozen=True)
class Scene:
    subjects: dict[str, Prepare]
    targets: tuple[Target, ...] = ()
    # With this, draw calls are skipped, and a subject that draws must submit so many quads.
    least_quads: int | None = None
    limit_ms: float | None = None


def _program(target: str) -> Prepare:
    return lambda scene, subject: [build(target) / target, scene, subject]


def _love(_scene: str, _subject: str) -> Command | None:
    purpose = "the LÖVE benchmark"
    screen = bench_peers.virtual_screen(purpose)
    if not screen or not ensure_packages(["love"], purpose):
        return None
    return [*screen, "love", SPRITES / "love"]


def _pixi(_scene: str, _subject: str) -> Command | None:
    if not ensure_packages(["chromium"], "the PixiJS benchmark"):
        return None
    library = npm.ensure("pixi", PIXI) / "pixi.js" / "dist" / "pixi.min.js"
    return [sys.executable, SPRITES / "pixi" / "in_chromium.py", library]


def _on_renderer(scene: str, subject: str) -> Command:
    renderer = f"KARAT_RENDERER={subject.removeprefix('karat-cpp-')}"
    program = f"bench_{scene.partition('-')[0]}"
    return ["env", renderer, build(program) / program, scene, "karat-cpp"]


def _debugger(*controls: str, program: str = "bench_debugger") -> Prepare:
    return lambda scene, subject: ["env", *controls, build(program) / program, scene, subject]


def _start_up(language: str, *controls: str) -> Prepare:
    timer: Command = ["env", *controls, sys.executable, ROOT / "bench" / "start_up.py"]
    return lambda _scene, _subject: [*timer, *example_command("flappy", language)]


def _ecs(*subjects: str) -> dict[str, Prepare]:
    return dict.fromkeys(subjects, _program("bench_ecs"))


_languages = all_languages().values()
_sprites = _program("bench_sprites")
_other_renderers = dict.fromkeys(("karat-cpp-vulkan", "karat-cpp-gl"), _on_renderer)
_city = {"karat-cpp": _program("bench_city")}
_bevy: dict[str, Prepare] = {"bevy": bench_peers.bevy}
_BEATS_BEVY = Target("karat-cpp", 1, "bevy")
_tilemap = _program("bench_tilemap")
_physics_2d = dict.fromkeys(("karat-cpp", "floor", "box2d"), _program("bench_physics_2d"))
_physics_3d = {
    "karat-cpp": _program("bench_physics_3d"),
    "floor": _program("bench_physics_3d_floor"),
}

SCENES = {
    "sprites": Scene(
        {
            "karat-cpp": _sprites,
            "karat-cpp-interpolated": _sprites,
            **_other_renderers,
            "floor": _sprites,
            "love": _love,
            "pixi-particles": _pixi,
            **_bevy,
            "raylib": bench_peers.raylib,
            "godot": bench_peers.godot,
            **{name: subject for each in _languages for name, subject in each.sprites.items()},
        },
        (
            *(
                Target(subject, factor, other)
                for subject in ("karat-cpp", *_other_renderers)
                for factor, other in [(1.5, "floor"), (1 / 10, "love"), (1 / 2, "pixi-particles")]
            ),
            *(target for each in _languages for target in each.sprites_targets),
        ),
        least_quads=SPRITES_DRAWN,
    ),
    "sprite-storm": Scene(
        {"karat-cpp": _sprites},
        (Target("karat-cpp", 1 / 2, "karat-cpp", "sprites"),),
        least_quads=SPRITES_DRAWN * 3 // 10,
    ),
    "sprites-gpu": Scene(
        {"karat-cpp": _sprites, **_other_renderers, **_bevy}, (_BEATS_BEVY,), limit_ms=16.6
    ),
    "particles": Scene(
        dict.fromkeys(("karat-cpp", "floor"), _program("bench_particles")),
        (Target("karat-cpp", 1.5, "floor"),),
        least_quads=SPRITES_DRAWN * 99 // 100,
    ),
    "tilemap": Scene(
        {"karat-cpp": _tilemap},
        (Target("karat-cpp", 1.1, "karat-cpp", "tilemap-small"),),
        least_quads=TILES_DRAWN,
    ),
    "tilemap-small": Scene({"karat-cpp": _tilemap}, least_quads=TILES_DRAWN),
    "city": Scene(_city | _other_renderers | _bevy, (_BEATS_BEVY,), limit_ms=8),
    "city-p99": Scene(_city | _other_renderers | _bevy, (_BEATS_BEVY,), limit_ms=12),
    "city-no-msaa": Scene(_city | _other_renderers),
    "cull": Scene(_city, (Target("karat-cpp", 1.1, "karat-cpp", "cull-small"),)),
    "cull-small": Scene(_city),
    "physics-2d": Scene(_physics_2d, (Target("karat-cpp", 1.15, "floor"),)),
    "physics-2d-sparse": Scene(_physics_2d),
    "ecs-iterate": Scene(
        _ecs("karat-cpp", "floor", "entt") | _bevy,
        (Target("karat-cpp", 1.15, "floor"), Target("karat-cpp", 1, "entt"), _BEATS_BEVY),
    ),
    "ecs-churn": Scene(
        _ecs("karat-cpp", "floor", "entt") | _bevy, (Target("karat-cpp", 1 / 3, "entt"),)
    ),
    "ecs-churn-single": Scene(_ecs("karat-cpp", "entt") | _bevy, (Target("karat-cpp", 1, "entt"),)),
    "ecs-hierarchy": Scene(
        _ecs("karat-cpp", "floor", "entt") | _bevy, (Target("karat-cpp", 2, "floor"),)
    ),
    "ecs-hierarchy-still": Scene(
        _ecs("karat-cpp"), (Target("karat-cpp", 0.05, "floor", "ecs-hierarchy"),)
    ),
    "snapshot": Scene(_ecs("karat-cpp", "floor"), (Target("karat-cpp", 2, "floor"),)),
    "physics-3d": Scene(_physics_3d, (Target("karat-cpp", 1.15, "floor"),)),
    "physics-3d-sparse": Scene(_physics_3d),
    "ui": Scene(
        {"karat-cpp": _program("bench_ui")}, (Target("karat-cpp", 0.05, "karat-cpp", "ui-full"),)
    ),
    "ui-full": Scene({"karat-cpp": _program("bench_ui")}),
    "debugger": Scene(
        {
            "karat-cpp": _debugger(),
            "karat-cpp-shipped": _debugger(program="bench_debugger_shipped"),
            "karat-cpp-attachable": _debugger("KARAT_ATTACH=1", "KARAT_HISTORY=0"),
            "karat-cpp-history": _debugger("KARAT_HISTORY=128", "KARAT_HASHES=0"),
            "karat-cpp-hashes": _debugger("KARAT_HISTORY=128"),
        },
        (Target("karat-cpp", 1.05, "karat-cpp-shipped"),),
    ),
    "rewind": Scene({"karat-cpp": _debugger("KARAT_HISTORY=128")}, limit_ms=16.6),
    "start-up": Scene(
        {
            **{
                f"karat-cpp-{name}": _start_up("cpp", f"KARAT_RENDERER={name}")
                for name in RENDERERS
            },
            **{f"karat-{name}": _start_up(name, "KARAT_RENDERER=null") for name in STARTERS},
        }
    ),
    "server": Scene({"karat-cpp": _program("bench_server")}),
    "server-all": Scene({"karat-cpp": _program("bench_server")}),
    "load": Scene({"karat-cpp": _program("bench_load")} | _other_renderers, limit_ms=20),
}
