"""What a game asks for in code: entities, input, animation, particles, the interface and more."""

import os

import numpy as np
from caps import GIB, KIB, LARGE, MEDIUM, MIB
from limit_table import each, limit, shares

import karat


@limit("ecs: Entities", 2**26, "at most 67108864 entities", at=None, far=2**31 - 1)
def entities(rig, count):
    return lambda: rig.world.spawn_batch(count, karat.Transform2D)


@limit("ecs: Types", 16384, "at most 16384 types")
def types(rig, count):
    world = karat.World()
    # The low half of an id counts the types before it.
    built_in = (world.declare(name="First").id & 0xFFFFFFFF) + 1
    return each(lambda number: world.declare(name=f"T{number}"), count - built_in)


@limit("ecs: Fields", 1024, "limit is 1024", far=100_000)
def fields(rig, count):
    many = [karat.FieldDef(f"f{number}", "f32") for number in range(count)]
    return lambda: rig.world.declare(name="Wide", fields=many)


@limit("ecs: Components", 64, "at most 64 components")
def components_in_a_spawn(rig, count):
    tags = [rig.game.component(f"T{number}") for number in range(count)]
    return lambda: rig.world.spawn(*tags)


@limit("ecs: A string", 256 * MIB, "at most 268435456 bytes", at=MEDIUM)
def string_size(rig, size):
    text = "x" * size
    return lambda: rig.world.values.string(text)


@limit("ecs: A string", 256 * MIB, "at most 268435456 bytes", at=LARGE, past=MEDIUM)
def list_size(rig, size):
    items = karat.Items("u8", bytes(size))
    return lambda: rig.world.values.make_list(items)


def injecting(rig, kind, **event):
    def inject():
        rig.game.input.inject(kind=kind, **event)
        rig.game.step()

    return inject


@limit("input: Players", 8, "from 0 to 7", far=2**31)
def players(rig, count):
    return injecting(rig, "gamepad_button", gamepad_button="south", down=True, player=count - 1)


@limit("input: Players", 10, "from 0 to 9", far=2**31)
def fingers(rig, count):
    return injecting(rig, "touch", down=True, finger=count - 1)


@limit("input: Players", 128, "limit is 128")
def actions(rig, count):
    return each(lambda number: rig.game.input.add_action(f"a{number}"), count)


@limit("input: The name", 255, "limit is 255")
def action_name(rig, size):
    return lambda: rig.game.input.add_action("x" * size)


@limit("input: The name", 255, "limit is 255")
def command_name(rig, size):
    return injecting(rig, "command", name="x" * size)


@limit("input: The text", 64 * KIB, "limit is 65536")
def event_text(rig, size):
    return injecting(rig, "text", text="x" * size)


@limit("input: The text", 64 * KIB, "limit is 65536")
def command_data(rig, size):
    return injecting(rig, "command", name="a", data=bytes(size))


@limit("input: The clipboard", 16 * MIB, "limit is 16777216", at=MEDIUM)
def clipboard(rig, size):
    text = "x" * size
    return lambda: rig.game.input.set_clipboard_text(text)


@limit("input: A coordinate", 10**9, "position", step=64)
def coordinate(rig, distance):
    return injecting(rig, "mouse_move", position=(-distance, distance))


def playing(rig, script, size=None):
    os.environ["KARAT_INPUT"] = rig.write("a.jsonl", script, size)
    return lambda: rig.new_game(run_controls=True).step()


@limit("input: A script", GIB, "limit is 1073741824", "a.jsonl", at=None)
def script_size(rig, size):
    return playing(rig, "", size)


@limit("input: A script", MIB, "limit is 1048576", "a.jsonl")
def script_line(rig, size):
    return playing(rig, '{"tick": 1, "key": "a", "down": true'.ljust(size - 1) + "}\n")


# No field of a script nests this deeply, so a line at the limit is wrong for another reason.
@limit("input: A script", 16, "more than 16 deep", "a.jsonl", at=None, far=400_000)
def script_nesting(rig, depth):
    return playing(rig, '{"tick": ' + "[" * depth + "]" * depth + "}\n")


@limit("mobile", 64, "limit is 64")
def touch_controls(rig, count):
    return each(lambda number: rig.game.touch_controls.add(name=f"c{number}"), count)


def clip(rig, **definition):
    return lambda: rig.game.animation.create_clip("clip", **definition)


def track(keys):
    return karat.ClipTrack("Transform2D.x", [karat.Keyframe(time, [0]) for time in range(keys)])


@limit("animation: Any length", 10**6, "a million")
def clip_seconds(rig, seconds):
    return clip(rig, tracks=[track(1)], seconds=seconds)


@limit("animation: In a clip", 4096, "4096")
def clip_tracks(rig, count):
    return clip(rig, tracks=[track(1)] * count)


@limit("animation: In a clip", 10**6, "limit is 1000000", at=LARGE, past=LARGE)
def clip_keys(rig, count):
    return clip(rig, tracks=[track(count)])


@limit("animation: In a clip", 4096, "limit is 4096")
def clip_events(rig, count):
    return clip(rig, events=[karat.ClipCue("a")] * count, seconds=1)


def grid_sheet(rig):
    texture = rig.game.graphics.create_texture("a", np.zeros((1, 2, 4), np.uint8))
    return rig.game.sheets.create_grid("grid", texture, frame_size=(1, 1))


@limit("animation: In a clip", 65536, "limit is 65536")
def clip_frames(rig, count):
    return clip(rig, sheet=grid_sheet(rig), frames=[0] * count)


@limit("animation: In a clip", 65536, "limit is 65536", far=2**31 - 1)
def frames_of_a_tag_that_repeats(rig, count):
    sheet = grid_sheet(rig)
    tag = karat.SheetTag(name="a", frames=[0], plays=count)
    rig.game.sheets.add_tag(sheet, tag)
    return clip(rig, sheet=sheet, tag="a")


@limit("animation: Loops", 1000, None, far=10**6)
def loops_in_a_tick(rig, count):
    looped = clip(rig, events=[karat.ClipCue("a", 0.005)], seconds=1 / 60, loop="loop")()
    rig.game.spawn(karat.ClipPlayer(clip=looped, speed=count))
    rig.game.step()

    def tick():
        rig.world.events(karat.ClipEvent, "test")
        rig.game.step()
        assert abs(len(rig.world.events(karat.ClipEvent, "test")) - 1000) <= 2

    return tick


def states(count):
    return [karat.MachineState(f"s{number}") for number in range(count)]


def machine(rig, **definition):
    return lambda: rig.game.animation.create_machine(
        "machine", **{"states": states(2)} | definition
    )


@limit("animation: In a machine", 32, "limit is 32")
def machine_parameters(rig, count):
    return machine(rig, parameters=[karat.MachineParameter(f"p{n}") for n in range(count)])


@limit("animation: In a machine", 7, "limit is 7")
def machine_layers(rig, count):
    return machine(rig, layers=[karat.MachineLayer(f"l{n}", states(1)) for n in range(count)])


@limit("animation: In a machine", 1024, "limit is 1024")
def machine_states(rig, count):
    return machine(rig, states=states(count))


@limit("animation: In a machine", 4096, "limit is 4096")
def machine_transitions(rig, count):
    return machine(rig, transitions=[karat.MachineTransition(["s0"], "s1", exit_time=1)] * count)


@limit("animation: Points", 64, "limit is 64")
def blend_points(rig, count):
    still = clip(rig, tracks=[track(2)])()
    points = [karat.BlendPoint(at, still) for at in range(count)]
    blend = karat.MachineState("a", blend="p", points=points)
    return machine(rig, parameters=[karat.MachineParameter("p")], states=[blend])


def skin(rig, bones=1, vertices=3, triangles=1):
    definition = karat.SkinDef(
        bones=[karat.SkinBone(f"b{number}") for number in range(bones)],
        vertices=[karat.SkinVertex((number, 0)) for number in range(vertices)],
        triangles=[0, 1, 2] * triangles,
    )
    return lambda: rig.game.animation.create_skin("skin", definition)


@limit("animation: In a skin", 256, "limit is 256")
def skin_bones(rig, count):
    return skin(rig, bones=count)


@limit("animation: In a skin", 65536, "limit is 65536")
def skin_vertices(rig, count):
    return skin(rig, vertices=count)


@limit("animation: In a skin", 65536, "limit is", step=256, far=2**23)
def vertices_of_a_skins_grid(rig, count):
    grid = {"grid": (0, 0, 255, count // 256 - 1), "grid_spacing": 1}
    return lambda: rig.game.animation.create_skin("skin", bones=[karat.SkinBone("a")], **grid)


@limit("animation: In a skin", 131_072, "limit is 131072")
def skin_triangles(rig, count):
    return skin(rig, triangles=count)


def effect(rig, **definition):
    return lambda: rig.game.particles.create("effect", **definition)


@limit("particles: Particles", 10**6, "max_particles", far=2**31 - 1)
def max_particles(rig, count):
    return effect(rig, max_particles=count)


def bursts(rig, counts, alive):
    sparks = effect(rig, max_particles=min(max(counts), 10**6))()

    def burst():
        for count in counts:
            rig.game.particles.burst(sparks, (0, 0), count)
        rig.game.step()
        assert rig.game.particles.stats.particles == alive

    return burst


@limit("particles: Particles", 10**6, "0 to 1000000", at=MEDIUM, far=2**31 - 1)
def particles_in_a_burst(rig, count):
    return bursts(rig, [count], count)


@limit("particles: Particles", 4 * 10**6, None, at=LARGE, past=LARGE, far=10**9)
def particles_in_a_game(rig, count):
    return bursts(rig, shares(count, 10**6), 4 * 10**6)


@limit("particles: Emitters", 65536, "65536 emitters", at=MEDIUM, past=MEDIUM, logged=True)
def emitters(rig, count):
    return bursts(rig, [1] * count, 65536)


@limit("particles: Bursts", 64, "limit is 64")
def bursts_of_an_effect(rig, count):
    return effect(rig, bursts=[(0, 1)] * count)


@limit("particles: Bursts", 64, "limit is 64")
def keys_of_a_curve(rig, count):
    return effect(rig, size_over_life=[(number / count, 1) for number in range(count)])


@limit("particles: `life`", 3600, "life")
def particle_life(rig, seconds):
    return effect(rig, life=(0.001, seconds))


@limit("particles: `life`", 3600, "seconds")
def effect_seconds(rig, seconds):
    return effect(rig, seconds=seconds)


# The refusal shows that a million were taken.
@limit("ui", 10**6, "already 1000000 widgets", at=None, past=LARGE)
def widgets(rig, count):
    ui, plain = rig.game.ui, karat.WidgetDef()
    return each(lambda _: ui.add(None, "panel", plain), count)


@limit("ui", 127, "more than 128 levels")
def widget_nesting(rig, depth):
    def nest():
        parent = None
        for _ in range(depth):
            parent = rig.game.ui.add(parent, "panel")
        rig.game.step()

    return nest


@limit("ui", 4 * KIB, "4096")
def widget_data(rig, size):
    return lambda: rig.game.ui.add(None, "button", data="x" * size)


@limit("scenes", 16 * KIB, "at most 16384 bytes")
def scene_argument(rig, size):
    rig.game.scene("a")
    return lambda: rig.game.scenes.go_to("a", argument="x" * size)


@limit("scenes", 1024, "at most 1024 changes")
def changes_of_scene_in_a_tick(rig, count):
    rig.game.scene("a")
    return each(lambda _: rig.game.scenes.go_to("a"), count)


@limit("paths", 2**22, "limit is 4194304", at=MEDIUM, step=2048, far=2**31)
def cells_of_a_path_grid(rig, count):
    def search():
        shape = karat.MapGrid(width=2048, height=count // 2048)
        assert rig.game.paths.find(rig.game.paths.create_grid(shape, [1]), (0, 0), (2047, 2047))

    return search


@limit("debug-drawing", 100_000, "100000", at=MEDIUM, past=MEDIUM, logged=True)
def debug_shapes(rig, count):
    def draw():
        for _ in range(count):
            rig.game.debug_draw.line((0, 0), (1, 1))
        rig.game.step()

    return draw


@limit("game", 4096, "max_voices", far=2**31 - 1)
def voices(rig, count):
    return lambda: rig.new_game(max_voices=count).audio.stats


@limit("window", 16384, "16384", far=2**31 - 1)
def window_side(rig, side):
    return lambda: rig.new_game(width=side, height=1).step()


def lobby(rig, player="Ada", **definition):
    """Nothing serves the address. tests/lobby takes the largest lobbies through a service."""

    def create():
        rig.game.lobbies.connect("memory://lobbies", player)
        rig.game.lobbies.create_lobby(**definition)

    return create


@limit("lobbies: A player's", 64, "limit is 64")
def player_name(rig, size):
    return lobby(rig, player="x" * size)


@limit("lobbies: A player's", 64, "limit is 64")
def lobby_name(rig, size):
    return lobby(rig, name="x" * size)


@limit("lobbies: A player's", 64, "limit is 64")
def tag_key(rig, size):
    return lobby(rig, tags=[karat.LobbyTag("x" * size, "")])


@limit("lobbies: A tag's value", 256, "limit is 256")
def tag_value(rig, size):
    return lobby(rig, tags=[karat.LobbyTag("a", "x" * size)])


@limit("lobbies: Tags", 16, "number of tags")
def lobby_tags(rig, count):
    return lobby(rig, tags=[karat.LobbyTag(str(number), "") for number in range(count)])


@limit("lobbies: Members", 64, "max_members", far=2**31 - 1)
def lobby_members(rig, count):
    return lobby(rig, max_members=count)


@limit("lobbies: Lobbies found", 100, "limit", far=2**31 - 1)
def lobbies_found(rig, count):
    return lambda: rig.game.lobbies.search(limit=count)
