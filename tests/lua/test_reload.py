"""Editing files under a running game."""

import re
from contextlib import ExitStack

import pytest

MAIN = """\
local karat = require "karat"
local rules = require "rules"
local game = karat.Game()
local world = game:world()
local Counter = world:component("Counter", { ticks = "i32", name = "string" })
local counter = world:get(world:spawn { Counter { name = "first" } }, Counter)

game:schedule():add_system({ name = "greet", stage = "startup" }, function()
    print("set-up")
end)

local is_new = true
game:fixed_update("count", function()
    counter.ticks, counter.name = counter.ticks + 1, "kept"
    local word = rules.word()
    if is_new then
        is_new = false
        print("tick", word, counter.ticks, world:tick() + 1, world:entity_count())
    end
end)
game:run()
"""
RULES = 'return {\n    word = function()\n        return "one"\n    end,\n}\n'


class Session:
    def __init__(self, game, process):
        self.game = game
        self.process = process
        self.log = ""

    def edit(self, name, old, new):
        text = (self.game.folder / name).read_text()
        assert old in text
        self.game.write(name, text.replace(old, new))

    def wait_for(self, pattern):
        for line in self.process.stdout:
            self.log += line
            if match := re.search(pattern, line):
                return match
        pytest.fail(f"the game ended without {pattern!r}:\n{self.log}")

    def tick(self, word):
        """The first tick of new code. It must be counted once, on the one entity."""
        counted, ticks, entities = self.wait_for(rf"^tick\t{word}\t(\d+)\t(\d+)\t(\d+)").groups()
        assert (counted, entities) == (ticks, "1")
        return int(ticks)


@pytest.fixture
def play(game):
    with ExitStack() as stack:

        def start(main=MAIN):
            game.write("main.lua", main)
            game.write("rules.lua", RULES)
            return Session(game, stack.enter_context(game.start("--hot-reload")))

        yield start


def test_a_save_swaps_the_code_and_keeps_the_world(play):
    session = play()
    assert session.tick("one") == 1
    session.edit("rules.lua", "one", "two")
    second = session.tick("two")
    session.edit("main.lua", "rules.word()", '"three"')
    assert 1 < second < session.tick("three")
    assert session.log.count("set-up") == 1


def test_a_redeclared_component_keeps_its_data_by_field_name(play):
    session = play()
    session.tick("one")
    changed = (
        MAIN.replace('ticks = "i32"', 'age = "u8", ticks = "i64"')
        .replace('name = "first"', 'name = "first", age = 7')
        .replace('counter.name = counter.ticks + 1, "kept"', "_ = counter.ticks + 1, nil")
        .replace("rules.word()", "counter.name .. counter.age")
    )
    session.game.write("main.lua", changed)
    assert session.tick("kept7") > 1


def test_an_error_undoes_the_tick_and_a_fix_resumes_it(play):
    session = play()
    session.tick("one")
    session.edit("rules.lua", '"one"', "nothing.here")
    session.wait_for(r"un été/rules\.lua:3: attempt to index a nil value")
    session.edit("rules.lua", "nothing.here", '"fixed"')
    assert session.tick("fixed") > 1


def test_a_save_that_does_not_compile_keeps_the_world(play):
    session = play()
    session.tick("one")
    session.edit("main.lua", "local is_new", "local local is_new")
    session.wait_for(r"un été/main\.lua:12: <name> expected")
    session.edit("main.lua", "local local", "local")
    assert session.tick("one") > 1


def test_a_game_whose_first_run_fails_starts_once_the_missing_module_is_made(play):
    session = play(MAIN.replace("local is_new", 'require "extra"\nlocal is_new'))
    session.wait_for("module 'extra' not found")
    session.game.write("extra.lua", "return 1")
    assert session.tick("one") == 1


def test_a_view_in_a_global_is_an_error_once_its_component_has_other_fields(play):
    main = MAIN.replace("local is_new", "Kept = Kept or counter\nlocal is_new")
    session = play(main.replace("rules.word()", "Kept.name"))
    session.tick("kept")
    session.edit("main.lua", 'ticks = "i32"', 'age = "f64", ticks = "i32"')
    session.wait_for("Counter has been declared anew")


def test_the_paused_game_shows_the_error(game, tmp_path):
    def picture(line):
        game.write("rules.lua", "\n" * line + "return { word = function() error('no') end }")
        flags = ["--hot-reload", "--frames=3", "--screenshot", "paused.png"]
        assert f"rules.lua:{line + 1}: no" in game.run(*flags, status=1).stderr
        return (tmp_path / "paused.png").read_bytes()

    game.write("main.lua", MAIN)
    assert picture(1) != picture(2)


SIDE_WORLD = """\
local karat = require "karat"
local game = karat.Game()
local Purse = game:component("Purse", { coins = "i32" })
local town = game:worlds():add { name = "town" }
local stall = town:spawn { Purse {} }

local is_new = true
town:fixed_update(function()
    local purse = town:world():get(stall, Purse)
    purse.coins = purse.coins + 1
    if is_new then
        is_new = false
        local tick, townsfolk = game:world():tick() + 1, town:world():entity_count()
        print("tick", karat.copy(purse).owner, purse.coins, tick, townsfolk)
    end
end)
game:run()
"""


def test_a_side_world_keeps_its_entities_and_follows_a_change_of_fields(play):
    session = play(SIDE_WORLD)
    assert session.tick("nil") == 1
    edited = SIDE_WORLD.replace('"i32" }', '"i32", owner = "string" }')
    session.game.write("main.lua", edited.replace("Purse {}", 'Purse { owner = "Ada" }'))
    assert session.tick("Ada") > 1
