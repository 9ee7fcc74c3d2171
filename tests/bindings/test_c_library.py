"""The built C libraries, used from outside the build. `./dev test c` builds them first."""

import json
import os
import re
import shutil
import subprocess

import pytest
from PIL import Image

from dev.build import build_folder, hosting_variables
from dev.paths import ROOT, TOOLCHAIN
from dev.sdk import with_variables
from generator import emit_c_header, model

LIB = build_folder() / "lib"
INCLUDE = build_folder() / "generated" / "include"
KARAT = build_folder() / "bin" / "karat"
STRICT = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
# A user has the system's compiler, which would be confused by the toolchain's linker.
USER_PATH = f"/usr/bin:/bin:{KARAT.parent}:{TOOLCHAIN / 'bin'}"
needs_gcc = pytest.mark.skipif(
    not all(shutil.which(tool, path="/usr/bin") for tool in ("gcc", "g++", "make")),
    reason="this test needs the system's gcc, g++ and make",
)
CLANG = str(TOOLCHAIN / "bin" / "clang")
YELLOW = (255, 201, 60)

CONFIG_PROGRAM = r"""
#include <karat.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    struct { karat_GameConfig config; char after[256]; } memory;
    memory.config = karat_game_config_default();
    memory.config.title = "Old";
    /* Whatever lies past the last field, padding included, must not be read. */
    const size_t size = KARAT_GAME_CONFIG_STRUCT_SIZE;
    memset((char*)&memory + size, 0xEE, sizeof memory - size);
    karat_Game game = karat_game_create(&memory.config);
    karat_game_run(game);
    const karat_GameConfig* used = karat_game_config(game);
    printf("%s %s %d", karat_version(), used ? used->title : "", (int)karat_game_frame(game));
    karat_free(used);
    karat_game_destroy(game);
    return karat_report_error();
}
"""

RAY_PROGRAM = r"""
#include <karat.h>
#include <stdio.h>

int main(void) {
    const karat_GameConfig config = karat_game_config_default();
    karat_Game game = karat_game_create(&config);
    karat_World world = karat_game_world(game);
    const karat_ComponentData cube[] = {{karat_world_find_component(world, "Transform3D"), {0, 0}},
                                        {karat_world_find_component(world, "Collider3D"), {0, 0}}};
    karat_world_spawn(world, cube, 2);
    const karat_Vec3 above = {0, 2, 0}, below = {0, -2, 0};
    const karat_Hit3D hit = karat_physics_3d_cast_ray(karat_game_physics_3d(game), above, below, 0);
    printf("%g %s", hit.distance, karat_last_error() ? karat_last_error_text() : "metres");
    karat_game_destroy(game);
    return 0;
}
"""


@pytest.fixture(scope="module")
def api():
    return model.load(build_folder() / "generated" / "api.json")


def run(*command, cwd=None, **controls):
    env = os.environ | {"KARAT": str(ROOT), "KARAT_HEADLESS": "1"}
    env["PATH"] = USER_PATH
    env |= {f"KARAT_{name.upper()}": str(value) for name, value in controls.items()}
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def build_and_run(folder, compiler, *options, program=CONFIG_PROGRAM):
    (folder / "main.c").write_text(program)
    run(compiler, *STRICT, "main.c", *options, "-o", "main", cwd=folder)
    return run(
        *with_variables(hosting_variables(), "./main"), cwd=folder, frames=3, renderer="null"
    )


@pytest.mark.parametrize(("library", "option"), [("libkarat.so", "-D"), ("libkarat.a", "-g")])
def test_a_library_exports_the_api_and_nothing_else(api, library, option):
    by_hand = re.findall(r"KARAT_API .*\b(karat_\w+)\(", emit_c_header.TEMPLATE.read_text())
    listing = run("nm", option, "--defined-only", "--format=just-symbols", LIB / library)
    assert set(listing.split()) == {*by_hand, *(each["symbol"] for each in api["functions"])}


def static_options():
    others = re.search(r"Add `(-l.*?)`", (ROOT / "docs/c.md").read_text())[1].split()
    folder = TOOLCHAIN / "lib"
    return [f"-I{INCLUDE}", LIB / "libkarat.a", f"-L{folder}", f"-Wl,-rpath,{folder}", *others]


@pytest.mark.parametrize("compiler", [pytest.param("gcc", marks=needs_gcc), CLANG])
def test_strict_c99_links_with_the_static_library_as_the_manual_says(api, tmp_path, compiler):
    assert build_and_run(tmp_path, compiler, *static_options()) == f"{api['version']} Old 3"


def test_both_libraries_find_the_jolt_plugin_or_say_what_is_missing(tmp_path):
    def cast_ray(*options):
        return build_and_run(tmp_path, CLANG, *options, program=RAY_PROGRAM)

    run_path = f"-Wl,-rpath,{LIB}"
    assert cast_ray(f"-I{INCLUDE}", f"-L{LIB}", "-lkarat", run_path) == "1.5 metres"
    assert cast_ray(*static_options(), run_path) == "1.5 metres"
    assert "Jolt physics cannot be used: libkarat-jolt.so" in cast_ray(*static_options())


@pytest.mark.parametrize("case", ["rollback", "replication", "calls", "strategy", "lobbies"])
def test_multiplayer(case):
    run(build_folder() / "bin" / "c_multiplayer", case, renderer="null", audio="null")


@pytest.mark.parametrize("missing_fields", [1, 4, 15])
def test_a_program_built_when_a_struct_was_smaller_still_runs(tmp_path, missing_fields):
    older = model.load(build_folder() / "generated" / "api.json")
    del model.struct_of(older, {"name": "GameConfig"})["fields"][-missing_fields:]
    (tmp_path / "karat.h").write_text(emit_c_header.emit(older))
    options = ["-I.", f"-L{LIB}", f"-Wl,-rpath,{LIB}", "-lkarat"]
    assert build_and_run(tmp_path, CLANG, *options).endswith(" Old 3")


def yellow_centre(path):
    image = Image.open(path).convert("RGB")
    mask = Image.frombytes(
        "L", image.size, bytes(255 * (p == YELLOW) for p in image.get_flattened_data())
    )
    left, top, right, bottom = mask.getbbox()
    return (left + right) / 2, (top + bottom) / 2


@needs_gcc
def test_the_guide_runs(tmp_path):
    guide = (ROOT / "docs/getting-started/c.md").read_text()
    code, commands = re.findall(r"```\w+\n(.*?)```", guide, re.DOTALL)
    (tmp_path / "firefly.c").write_text(code)
    (tmp_path / "in.jsonl").write_text(json.dumps({"tick": 0, "key": "right", "down": True}))
    run("sh", "-ec", commands, cwd=tmp_path, frames=30, input="in.jsonl", screenshot="end.png")
    assert yellow_centre(tmp_path / "end.png") == pytest.approx((440, 180), abs=1)


@needs_gcc
@pytest.mark.parametrize("language", ["c", "cpp"])
def test_a_new_game_builds_and_bounces_its_ball(tmp_path, language):
    folder = tmp_path / "mon jeu é"
    run(KARAT, "new", folder, "--lang", language)
    commands = re.search(r"```sh\n(.*?)```", (folder / "README.md").read_text(), re.DOTALL)[1]
    run("sh", "-ec", commands, cwd=folder, frames=90, screenshot="end.png")
    x, y = yellow_centre(folder / "end.png")
    assert abs(x - 320) > 1, "it has bounced aside"
    assert y < 150
