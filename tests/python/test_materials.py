"""Custom shaders, in each of their languages."""

import json
import random
import struct
import subprocess
import sys

import numpy as np
import pytest
from conftest import python
from studio import SIDE, Studio, near

import karat
from karat import ErrorCode, ParameterType, Sprite, Transform2D

RED, GREEN, BLUE, MAGENTA = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
PAINT = "uniform vec4 paint;\nvec4 shade(Pixel pixel) {\n    return paint;\n}\n"

EVERY_TYPE = {
    "frag": """
        uniform int choice;
        uniform float one;
        uniform vec2 two;
        uniform vec3 three;
        uniform float after_three;
        uniform mat3 turn;
        uniform vec4 palette[2];
        uniform sampler2D extra;

        vec4 shade(Pixel pixel) {
            vec3 colors[7] = vec3[](vec3(one), vec3(two, after_three), three, turn[2],
                palette[1].rgb, texture(extra, pixel.local).rgb, vec3(LEVEL));
            return vec4(colors[choice], 1);
        }""",
    "wgsl": """
        /* struct Parameters { /* nested */ decoy: f32 } */
        struct Parameters {
            choice: i32, one: f32, two: vec2f, three: vec3<f32>, after_three: f32,
            turn: mat3x3f,  // var decoy: texture_2d<f32>;
            palette: array<vec4f, 2>
        }
        var extra: texture_2d<f32>;

        fn shade(pixel: Pixel) -> vec4f {
            let p = parameters;
            var colors = array(vec3f(p.one), vec3f(p.two, p.after_three), p.three, p.turn[2],
                p.palette[1].rgb, textureSample(extra, extra_sampler, pixel.local).rgb,
                vec3f(LEVEL));
            return vec4f(colors[p.choice], 1);
        }""",
}


@pytest.fixture
def studio(folder):
    with Studio(folder) as studio:
        yield studio


def fill(studio, material, **fields):
    sprite = Sprite(**{"size": (SIDE, SIDE), "origin": (0, 0), "material": material} | fields)
    return studio.game.spawn(Transform2D(), sprite)


def shader_giving(language, expression):
    if language == "wgsl":
        return f"fn shade(pixel: Pixel) -> vec4f {{ return vec4f({expression}); }}"
    return f"vec4 shade(Pixel pixel) {{ return vec4({expression}); }}"


def shows_fallback(picture):
    return (picture == MAGENTA).all(axis=2).mean() > 0.5


@pytest.mark.parametrize("language", ["frag", "wgsl", "spv"])
def test_every_type_of_parameter_reaches_the_shader(studio, language):
    game, materials = studio.game, studio.game.materials
    source = "every.wgsl" if language == "wgsl" else "every.frag"
    studio.write(source, EVERY_TYPE[source.removeprefix("every.")])
    material = materials.create("every", shader=source, defines=["LEVEL=0.8"])
    if language == "spv":
        material = studio.load("every.spv", materials.spirv(material))
    assert studio.errors == []
    assert {(each.name, each.type, each.count) for each in materials.parameters(material)} == {
        ("choice", ParameterType.INT, 1),
        ("one", ParameterType.FLOAT, 1),
        ("two", ParameterType.VEC2, 1),
        ("three", ParameterType.VEC3, 1),
        ("after_three", ParameterType.FLOAT, 1),
        ("turn", ParameterType.MAT3, 1),
        ("palette", ParameterType.VEC4, 2),
        ("extra", ParameterType.TEXTURE, 1),
    }
    fill(studio, material)
    materials.set_float(material, "one", 0.2)
    materials.set_vec2(material, "two", (1, 0.4))
    materials.set_float(material, "after_three", 0.6)
    materials.set_color(material, "three", "#102030")
    materials.set_floats(material, "turn", [0, 0, 0, 0, 0, 0, 0.2, 1, 0.4])
    materials.set_floats(material, "palette", [0, 0, 0, 0, 1, 0, 1, 1])
    blue = game.graphics.create_texture("blue", np.array([[(*BLUE, 255)]], np.uint8))
    materials.set_texture(material, "extra", blue)
    colors = [51, (255, 102, 153), (16, 32, 48), (51, 255, 102), MAGENTA, BLUE, 204]
    for choice, color in enumerate(colors):
        materials.set_int(material, "choice", choice)
        assert near(studio.shoot(), color), choice


@pytest.mark.parametrize("language", ["frag", "wgsl"])
@pytest.mark.parametrize(
    ("expression", "color"),
    [
        ("pixel.color", (64, 0, 0)),
        ("pixel.color.rgb, 1.0", (255, 0, 0)),
        ("pixel.tint.gb, pixel.tint.a, 1.0", (0, 255, 128)),
        ("pixel.uv, pixel.texel.x, 1.0", (195, 38, 64)),
        ("pixel.local, 0.0, 1.0", (135, 38, 0)),
        ("(pixel.world - 100.0) / 64.0, 0.0, 1.0", (98, 42, 0)),
        ("pixel.screen, pixel.time * 10.0, 1.0", (98, 42, 128)),
        ("sprite_at(pixel.uv * 0.0).rgb, 1.0", (255, 255, 0)),
    ],
)
def test_the_inputs_of_a_pixel(studio, language, expression, color):
    """At (24.5, 10.5) of the screen, in a sprite that shows the right half of its texture."""
    game = studio.game
    texels = np.array([[(*BLUE, 255)] * 2 + [(255, 255, 0, 128)] * 2], np.uint8)
    texture = game.graphics.create_texture("strip", texels)
    material = studio.load(f"probe.{language}", shader_giving(language, expression))
    look = {"source": (2, 0, 2, 1), "size": (16, 16), "origin": (0, 0), "tint": "#FF00FF80"}
    game.spawn(Transform2D(x=116, y=108.125), Sprite(texture=texture, material=material, **look))
    game.spawn(Transform2D(x=132, y=132), karat.Camera2D())
    assert near(studio.shoot(3)[10, 24], color)


@pytest.mark.parametrize("language", ["frag", "wgsl"])
def test_a_shader_that_changes_nothing_draws_shapes_and_text_as_usual(studio, language):
    plain = studio.load(f"plain.{language}", shader_giving(language, "pixel.color"))
    green = studio.load(f"green.{language}", shader_giving(language, "0, 1, 0, pixel.color.a"))
    material = None

    @studio.game.render
    def paint(draw):
        draw.set_material(material)
        draw.circle((16, 16), 12, color="#FFFFFFC0", outline=3)
        draw.triangle((40, 4), (60, 4), (40, 24))
        draw.text("Ag", (4, 32))
        draw.sprite(Sprite(size=(8, 8)), Transform2D(x=50, y=50))

    usual = studio.shoot()
    material = plain
    assert near(studio.shoot(), usual)
    material = green
    assert near(studio.shoot(), usual * (0, 1, 0))


def test_sprites_batch_by_material_and_keep_their_blend_mode(studio):
    game = studio.game
    red, green = (game.materials.create(name, source=PAINT) for name in ("red", "green"))
    game.materials.set_color(red, "paint", RED)
    game.materials.set_color(green, "paint", GREEN)
    for index in range(3000):
        material = (red, green, None)[index % 3]
        sprite = Sprite(size=(8, 8), tint=BLUE, material=material, blend="add")
        game.spawn(Transform2D(x=8 + index % 3 * 6, y=8), sprite)
    # Long enough for them to be kept on the GPU as scenery.
    picture = studio.shoot(12)
    assert game.graphics.stats.draw_calls == 3
    assert near(picture[8, [6, 11, 14, 22]], [RED, (255, 255, 0), GREEN, BLUE])
    game.materials.set_vec4(red, "paint", (0, 0, 1, 1))
    assert near(studio.shoot()[8, 6], BLUE)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_file_gives_values_defines_textures_and_includes(studio, mark):
    def write(name, text):
        studio.write(name, (mark + text.replace("\n", "\r\n")) if mark else text)

    write("lib é/half.glsl", '#include "half.glsl"\nfloat halve(float x) { return x / 2.0; }\n')
    write(
        "fx/a.frag",
        """#version 450
        #include "..\\lib é\\half.glsl"
        #include "../lib é/half.glsl"
        uniform vec3 colors[2];
        uniform bool second;
        uniform float spare;
        uniform sampler2D stripes, unused;
        vec4 read(sampler2D from, vec2 uv) { return texture(from, uv); }
        vec4 shade(Pixel pixel) {
        #ifdef OFF
            discard;
        #endif
            float whole;
            vec3 color = colors[second ? ON : 0] * halve(modf(GAIN / 2, whole));
            return vec4(color, 1) * read(stripes, pixel.local * 2.0);
        }""",
    )
    studio.write_image("stripes.png", [[(255, 255, 255, 255), (0, 0, 0, 255)]])
    write(
        "fx/a.material.toml",
        """shader = "a.frag"
        defines = { ON = true, OFF = false, GAIN = 1.0 }
        [parameters]
        colors = [[1, 0, 0], "#00ff00"]
        second = true
        spare = 3
        stripes = { path = "../stripes.png", wrap = "repeat", filter = "nearest" }""",
    )
    material = studio.game.assets.load("fx/a.material.toml")
    fill(studio, material)
    assert studio.errors == []
    assert near(studio.shoot()[0, :, 1], ([64] * 16 + [0] * 16) * 2)
    assert list(studio.game.materials.values(material, "spare")) == [3]
    facts = json.loads(studio.game.assets.describe(material))
    assert (facts["parameters"], facts["textures"]) == (3, 2)


def test_a_render_target_can_be_a_parameter_except_in_its_own_picture(studio):
    game = studio.game
    target = game.graphics.create_render_target("scene", (SIDE, SIDE))
    source = "uniform sampler2D scene;" + shader_giving("frag", "texture(scene, pixel.screen).gbra")
    material = game.materials.create("swap", source=source)
    game.materials.set_texture(material, "scene", target)
    game.spawn(Transform2D(x=32, y=32), karat.Camera2D(target=target, background=RED))
    fill(studio, material)
    assert near(studio.shoot(2), BLUE)


def test_a_whole_spirv_shader_from_another_compiler(studio):
    studio.write(
        "whole.frag",
        """#version 450
        layout(location = 3) in vec4 place;
        layout(set = 5, binding = 7) uniform Settings { float blue; };
        layout(set = 0, binding = 0) uniform sampler2D extra;
        layout(location = 0) out vec4 result;
        void main() { result = vec4(step(0.5, place.x), texture(extra, place.xy).g, blue, 1); }""",
    )
    glslc = f"{sys.base_prefix}/bin/glslc"
    subprocess.run([glslc, "whole.frag", "-o", "whole.spv"], cwd=studio.folder, check=True)
    fill(
        studio,
        studio.load("a.material.json", '{"shader": "whole.spv", "parameters": {"blue": 0.4}}'),
    )
    assert near(studio.shoot()[0, [0, -1]], [(0, 255, 102), (255, 255, 102)])


GOOD = shader_giving("frag", "1")
GOOD_WGSL = shader_giving("wgsl", "1")


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("a.frag", "\n\nvec4 shade(Pixel pixel) { return oops; }", "a.frag:3", "oops"),
        ("a.frag", '#include "bad.glsl"\n' + GOOD, "bad.glsl:2", "syntax error"),
        ("a.frag", '\n#include "gone.glsl"\n' + GOOD, "a.frag:2", "gone.glsl"),
        ("a.frag", "", "a.frag", "vec4 shade(Pixel pixel)"),
        ("a.frag", "\nvoid main() {}", "a.frag:2", "vec4 shade(Pixel pixel)"),
        ("a.frag", "\nuniform float x = 1.0;" + GOOD, "a.frag:2", "in the material"),
        ("a.frag", "uniform ivec2 cell;" + GOOD, "a.frag", "'cell' has a type"),
        ("a.frag", "uniform samplerCube sky;" + GOOD, "a.frag", "'sky' has a type"),
        ("a.frag", "uniform vec4 huge[99999];" + GOOD, "a.frag", "'huge' does not fit"),
        ("a.frag", "uniform sampler2D a, b, c, d, e, f, g, h;" + GOOD, "a.frag", "the 7"),
        ("a.frag", "buffer Data { float x; };" + GOOD, "a.frag", "'Data' has a type"),
        ("a.frag", "double wide;" + GOOD, "a.frag", "WebGL2"),
        ("a.frag", "layout(location = 9) in vec4 v;" + shader_giving("frag", "v"), "a.frag", "9"),
        ("a.frag", GOOD + "\nvec4 unfinished() {", "a.frag", "syntax error"),
        ("a.wgsl", "var t: texture_2d<f32>;\n" + shader_giving("wgsl", "oops"), "a.wgsl:2", "oops"),
        ("a.wgsl", "\n\nfn shade(pixel: Pixel) -> vec4f { return 1u; }", "a.wgsl:3", "vec4"),
        ("a.wgsl", "struct Parameters {\n b: bool }" + GOOD_WGSL, "a.wgsl:2", "'b' has a type"),
        ("a.wgsl", "struct Parameters { a: f32,", "a.wgsl:1", "name: type"),
        (
            "a.frag",
            "float f(bool b) { if (b) return 1.0; }" + shader_giving("frag", "f(true)"),
            "a.frag",
            "'f' can end",
        ),
        ("a.frag", "layout(location = 3) out vec4 more;" + GOOD, "a.frag", "an output"),
        ("a.frag", "float cells[9999][9999];" + GOOD, "a.frag", "an array of"),
        ("a.frag", shader_giving("frag", "pixel.time" + "+1" * 99_999), "a.frag:1", "tokens"),
        ("a.wgsl", shader_giving("wgsl", "pixel.time" + "+1" * 99_999), "a.wgsl:1", "tokens"),
        ("a.wgsl", "var<private> a: array<f32, 99999999>;" + GOOD_WGSL, "a.wgsl:1", "an array of"),
        ("a.wgsl", "fn shade() {}", "a.wgsl", "fn shade(pixel: Pixel)"),
        ("a.wgsl", b"// \xe9t\xe9\n;\x80" + GOOD_WGSL.encode(), "a.wgsl:2", "?"),
        ("a.wgsl", "", "a.wgsl", "fn shade"),
        ("a.spv", "text", "a.spv", "not SPIR-V"),
        ("a.material.toml", 'shader = "gone.frag"', "a.material.toml", "gone.frag"),
        ("a.material.toml", "version = 2", "a.material.toml", "version 2"),
        ("a.material.toml", 'shader = "ok.frag"\nparameters.pain = 1', "a.material.toml", "paint"),
        ("a.material.toml", 'shader = "ok.frag"\nparameters.paint = 1', "a.material.toml", "vec4"),
        ("a.material.toml", 'shader = "ok.frag"\ndefines."a b" = 1', "a.material.toml", "a b"),
        ("a.materal", "", "a.materal", "no loader"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_material_gets_one_error_and_a_fallback(studio, name, text, place, words):
    studio.write("bad.glsl", "float fine;\nfloat ) broken;")
    studio.write("ok.frag", PAINT)
    material = studio.load(name, text)
    studio.game.materials.set_float(material, "anything", 1)
    fill(studio, material)
    assert shows_fallback(studio.shoot(2))
    [error] = studio.errors
    assert f"{place}:" in error
    assert words in error


def test_a_strict_game_raises_the_error(folder):
    with Studio(folder, strict=True, renderer="null") as studio:
        with pytest.raises(karat.Error) as caught:
            studio.game.materials.create("inline", source="\n" + shader_giving("frag", "oops"))
        assert (caught.value.file, caught.value.line) == ("inline", 2)
        assert studio.game.assets.loaded == []


@pytest.mark.parametrize("renderer", ["null", "wgpu"])
def test_wrong_names_types_and_handles_are_explained(folder, renderer):
    with Studio(folder, renderer=renderer) as studio:
        game, materials = studio.game, studio.game.materials
        material = materials.create("paint", source=PAINT)
        config = studio.load("settings.json", "{}")
        invalid = ErrorCode.INVALID_ARGUMENT
        for action, code, words in [
            (lambda: materials.set_float(material, "pain", 1), ErrorCode.NOT_FOUND, "of: paint"),
            (
                lambda: materials.set_float(material, "paint", 1),
                invalid,
                "is a vec4, and was given a float",
            ),
            (lambda: materials.set_bool(material, "paint", True), invalid, "given an int"),
            (lambda: materials.set_texture(material, "paint"), invalid, "given a texture"),
            (lambda: materials.set_floats(material, "paint", [0] * 5), invalid, "5 floats"),
            (lambda: materials.set_float(config, "paint", 1), invalid, "material is needed"),
            (lambda: game.draw.set_material(config), invalid, "material is needed"),
            (lambda: materials.create("none"), invalid, "either a shader or a source"),
            (lambda: materials.create("x", source=PAINT, defines=["1"]), invalid, "not a define"),
            (lambda: materials.create("settings.json", source=PAINT), invalid, "another asset"),
        ]:
            with pytest.raises(karat.Error, match=words) as caught:
                action()
            assert caught.value.code is code
        fill(studio, material)
        fill(studio, studio.load("a.wgsl", GOOD_WGSL))
        game.step()
        assert (game.graphics.stats.draw_calls, studio.errors) == (2, [])


def test_a_released_material_is_reported_once_and_shows_the_fallback(studio):
    material = studio.game.materials.create("paint", source=PAINT)
    fill(studio, material)
    studio.game.assets.release(material)
    assert shows_fallback(studio.shoot(3))
    [error] = studio.errors
    assert "'paint' has been released" in error


@pytest.mark.parametrize("made_in_code", [False, True])
def test_saving_reloads_and_a_mistake_leaves_the_old_shader(folder, monkeypatch, made_in_code):
    monkeypatch.setenv("KARAT_HOT_RELOAD", "1")
    with Studio(folder, run_controls=True) as studio:
        materials = studio.game.materials
        studio.write("a.frag", '#include "part.glsl"\n' + shader_giving("frag", "COLOR, 1"))
        studio.write("part.glsl", "broken from the start")
        if made_in_code:
            material = materials.create("a", shader="a.frag")
        else:
            material = studio.load("a.material.toml", 'shader = "a.frag"')
        fill(studio, material)
        materials.set_float(material, "level", 0.4)
        assert shows_fallback(studio.shoot())

        studio.write("part.glsl", "uniform float level;\n#define COLOR level, 0, 0")
        assert near(studio.shoot(2), (102, 0, 0))
        studio.write("part.glsl", "\n\n\nuniform flaot level;")
        assert near(studio.shoot(2), (102, 0, 0))
        assert "part.glsl:4:" in studio.errors[1]
        studio.write(
            "part.glsl", "uniform vec4 before;\nuniform float level;\n#define COLOR 0, level, 0"
        )
        assert near(studio.shoot(2), (0, 102, 0))
        assert len(studio.errors) == 2


def test_materials_compile_in_the_background(folder):
    with Studio(folder, workers=2) as studio:
        studio.game.assets.set_background(True)
        for index in range(4):
            material = studio.load(
                f"{index}.frag", shader_giving("frag", f"{index} / 5.0, 1, 0, 1")
            )
            fill(studio, material, size=(16, 16), origin=(-index, 0))
        assert not (studio.shoot() == MAGENTA).all(axis=2).any()
        studio.game.assets.wait_all()
        assert near(studio.shoot()[0, ::16], [(51 * index, 255, 0) for index in range(4)])


def test_damaged_shaders_never_end_the_game(studio):
    game = studio.game
    studio.write("every.frag", EVERY_TYPE["frag"])
    compiled = game.materials.spirv(
        game.materials.create("a", shader="every.frag", defines=["LEVEL"])
    )
    originals = {
        "spv": compiled,
        "frag": ("#define LEVEL 1" + EVERY_TYPE["frag"]).encode(),
        "wgsl": ("const LEVEL = 1;" + EVERY_TYPE["wgsl"]).encode(),
    }
    dice = random.Random(4)
    sprite = fill(studio, None)
    failures = 0
    for attempt in range(150):
        suffix = ("spv", "spv", "spv", "frag", "wgsl")[attempt % 5]
        data = bytearray(originals[suffix])
        at = dice.randrange(len(data) // 4) * 4
        if attempt % 7 == 0:
            del data[at:]
        elif suffix == "spv":
            struct.pack_into("<H", data, at, dice.randrange(200))
        else:
            data[at] = dice.randrange(256)
        material = studio.load(f"{attempt}.{suffix}", bytes(data))
        sprite.get(Sprite).material = material
        game.step()
        failures += game.assets.state(material) == karat.AssetState.FAILED
        assert len(studio.errors) == failures
    assert 50 < failures < 150


def test_the_compiler_is_opened_only_for_a_shader(folder):
    script = f"""
import karat, pathlib
def opened(): return "shaderc" in pathlib.Path("/proc/self/maps").read_text()
game = karat.Game()
game.step()
assert not opened()
game.materials.create("paint", source={PAINT!r})
assert opened()
"""
    python("-c", script, cwd=folder)
