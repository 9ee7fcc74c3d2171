"""The same game on every renderer and window provider. docs/renderers.md states the tolerance."""

import json
import re
import subprocess

import pytest
from likeness import assert_alike

from dev import sources
from dev.examples import EXAMPLES
from dev.paths import ROOT

SCENES = {
    "flappy": ("cpp", {"input": EXAMPLES / "flappy" / "demo.jsonl", "frames": 6}),
    "platformer": ("lua", {"input": EXAMPLES / "platformer" / "demo.jsonl", "frames": 16}),
    "gallery": ("lua", {"frames": 3}),
    "campfire": ("lua", {"frames": 3}),
}


@pytest.mark.parametrize("renderer", ["vulkan", "gl"])
@pytest.mark.parametrize("name", SCENES)
def test_the_picture_is_wgpus_and_the_drivers_checks_are_silent(program, name, renderer):
    language, controls = SCENES[name]
    game = program(name, language)
    controls |= {"picture": True, "frame_ticks": 70, "user_folder": "user"}
    expected = game.play(**controls)
    run = game.play(**controls, renderer=renderer, diagnostics=1)
    assert run.report["renderer"].startswith(renderer)
    assert "not installed" not in run.log
    assert run.hash == expected.hash
    assert_alike(run.picture, expected.picture)


def test_glsl_materials_look_the_same_on_each(program):
    game = program("potions", "lua")
    pictures = {}
    for renderer in ("wgpu", "vulkan", "gl"):
        run = game.play(picture=True, frames=2, frame_ticks=40, renderer=renderer, diagnostics=1)
        pictures[renderer] = run.picture
        run.picture.paste("black", (490, 200, 660, 400))  # The potion that is in WGSL.
    assert_alike(pictures["vulkan"], pictures["wgpu"])
    assert_alike(pictures["gl"], pictures["wgpu"])


def test_with_no_vulkan_driver_a_game_takes_opengl_and_says_why(program):
    game = program("flappy")
    no_vulkan = {"VK_DRIVER_FILES": "/nonexistent"}
    with game.start(no_vulkan, headless=1, frames=2, report="report.json") as process:
        log = game.finish(process)
    assert game.report()["renderer"].startswith("gl (OpenGL")
    assert re.search("wgpu did not start: no usable.*vulkan did not start: no usable", log, re.S)


@pytest.mark.parametrize("window", ["sdl3", "glfw"])
def test_the_gallery_goes_through_every_renderer_in_its_window(program, desktop, window):
    game = program("gallery", "lua")
    events = [{"tick": tick, "key": "f2", "down": tick % 4 != 0} for tick in range(2, 14, 2)]
    (game.folder / "keys.jsonl").write_text("\n".join(map(json.dumps, events)))
    controls = {"input": "keys.jsonl", "frames": 16, "frame_ticks": 1, "diagnostics": 1}
    with game.start(desktop.variables, window=window, renderer="wgpu", **controls) as process:
        log = game.finish(process)
    assert f"window {window}" in log
    assert re.findall(r"the renderer is now (\w+)", log) == ["vulkan", "gl", "wgpu"]
    assert " error: " not in log


LIBRARIES = {
    "SDL3": "libSDL3",
    "GLFW": "libglfw",
    "WGPU": "wgpu_native",
    "VULKAN": "vma",
    "GL": "spirv-cross",
    "JOLT": "libJolt",
}


@pytest.mark.parametrize("kept", [("GLFW", "VULKAN", "JOLT"), ("SDL3", "WGPU", "GL")])
def test_a_provider_that_is_left_out_brings_none_of_its_libraries(tmp_path, kept):
    options = [f"-DKARAT_WITH_{name}={name in kept}" for name in LIBRARIES]
    options += [f"-DKARAT_BUILD_{part}=OFF" for part in ("TESTS", "BENCHMARKS", "BINDINGS")]
    command = ["cmake", "--preset", "release", "-B", tmp_path, *sources.cmake_options(), *options]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    rules = (tmp_path / "build.ninja").read_text()
    linked = "".join(re.findall(r"LINK_LIBRARIES = .*", rules))
    assert {name for name, library in LIBRARIES.items() if library in linked} == set(kept)


def test_the_provider_in_the_manual_plays_its_game(program):
    assert "jumps: 4" in program("provider_guide").play(frames=120).log
