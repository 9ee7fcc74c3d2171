"""The text field, worked through input as a player would."""

import json

import numpy as np
import pictures
import pytest
from conftest import python

import karat

THEME = """
[text_field]
background = "#000000"
border = 0
padding = 10
font_size = 20
text_color = "#ffffff"
selection = "#0000ff"
placeholder_color = "#00ff00"
"""
LEFT, RIGHT, MIDDLE = 10, 210, 22


class Form:
    """A field whose text runs from LEFT to RIGHT, on black."""

    def __init__(self, game):
        self.game = game
        self.ui = game.ui
        self.events = []
        game.assets.files.add_text_file("plain.theme.toml", THEME)
        self.ui.set_theme(game.assets.load("plain.theme.toml"))
        self.column = self.ui.add(None, "box", direction="column")
        self.field = self.add()

    def add(self):
        def note(event):
            self.events.append((event.kind.name, self.ui.text(event.widget)))

        return self.ui.add(self.column, "text_field", width=220, on_change=note, on_submit=note)

    def change(self, **options):
        self.ui.change(self.field, **options)

    @property
    def text(self):
        return self.ui.text(self.field)

    def send(self, kind, **fields):
        self.game.input.inject(karat.InputEvent(kind=kind, **fields))
        self.game.step()

    def press(self, *keys):
        for down in (True, False):
            for key in keys:
                self.send("key", key=key, down=down)

    def type(self, text):
        self.send("text", text=text)

    def button(self, x, down):
        self.send("mouse_move", position=(x, MIDDLE))
        self.send("mouse_button", down=down)

    def click(self, x, times=1):
        for _ in range(times):
            self.button(x, True)
            self.button(x, False)

    def wait(self, frames=30):
        for _ in range(frames):
            self.game.step()

    def copied(self):
        self.game.input.set_clipboard_text("")
        self.press("left_ctrl", "c")
        return self.game.input.clipboard_text

    def width_of(self, text):
        return self.game.draw.measure_text(text, size=20).x

    def picture(self):
        self.game.step()
        return np.asarray(self.game.graphics.screenshot())[3:40, 3:217, :3].astype(int)

    def spans(self, color):
        """The runs of columns that have this colour somewhere."""
        has = (np.abs(self.picture() - color).max(axis=2) < 40).any(axis=0)
        edges = np.flatnonzero(np.diff(has, prepend=False, append=False)) + 3
        return [tuple(pair) for pair in edges.reshape(-1, 2).tolist()]

    def caret(self):
        """The column of the caret, which is the only white as tall as the line."""
        tall = np.flatnonzero((self.picture().min(axis=2) > 200).sum(axis=0) >= 22)
        return int(tall[0]) + 3 if len(tall) else None


@pytest.fixture
def form():
    with pictures.studio(240, 120, renderer="null") as game:
        yield Form(game)


@pytest.fixture
def seen():
    with pictures.studio(240, 120) as game:
        yield Form(game)


def test_typing_reaches_the_field_and_not_the_game(form):
    ticks = []
    input = form.game.input
    form.change(command="say")

    @form.game.fixed_update
    def listen(dt):
        if input.pressed("w") or input.text or input.mouse_pressed("left"):
            ticks.append("player")
        ticks.extend(bytes(command.data).decode() for command in input.commands())

    form.click(50)
    assert input.text_input_active
    form.press("w")
    form.type("wé")
    form.press("backspace")
    form.press("enter")
    assert form.events == [("CHANGE", "wé"), ("CHANGE", "w"), ("SUBMIT", "w")]
    assert not input.text_input_active
    assert ticks == ["w"]
    form.press("w")
    assert ticks == ["w", "player"]


def test_clicks_place_the_caret_and_select(form):
    form.change(text="one two three")
    after = {text: LEFT + form.width_of(text) for text in ("on", "one tw", "one two", "one two t")}
    form.button(after["on"] + 1, True)
    form.button(after["one tw"] - 1, False)
    assert form.copied() == "e tw"

    form.send("key", key="left_shift", down=True)
    form.click(RIGHT)
    form.send("key", key="left_shift", down=False)
    assert form.copied() == "e two three"

    form.click(after["one two"] - 2, times=2)
    assert form.copied() == "two"
    form.wait()
    form.click(after["one tw"], times=3)
    assert form.copied() == "one two three"

    form.wait()
    form.click(after["one two t"])
    form.button(after["one two t"], True)
    form.button(after["one tw"], False)
    assert form.copied() == "two three"


def test_slow_clicks_are_not_a_double_click(form):
    form.change(text="word")
    form.click(LEFT + 1)
    form.wait()
    form.click(LEFT + 1)
    form.type("s")
    assert form.text == "sword"


def test_tab_goes_on_and_selects_the_next_fields_text(form):
    second = form.add()
    form.ui.set_text(second, "old")
    form.click(50)
    form.press("tab")
    form.type("new")
    assert (form.text, form.ui.text(second)) == ("", "new")
    assert form.game.input.text_input_active
    form.ui.remove(second)
    form.wait(1)
    assert form.ui.focus != second


def test_its_limits_hold_for_the_game_and_the_player(form):
    form.change(max_length=4, text="a\r\nbcdef")
    assert form.text == "a bc"
    form.click(RIGHT)
    form.type("x")
    form.change(max_length=0, read_only=True)
    form.type("x")
    form.press("left_ctrl", "a")
    assert (form.copied(), form.events) == ("a bc", [])
    assert not form.game.input.text_input_active


def test_the_input_method_keeps_enter_and_escape_while_it_composes(form):
    form.click(50)
    form.send("composition", text="ni", cursor=2)
    form.press("enter")
    form.press("escape")
    assert (form.ui.focus, form.events) == (form.field, [])
    form.type("你")
    form.send("composition", text="hao", cursor=3)
    form.send("focus_lost")
    form.press("enter")
    assert form.events == [("CHANGE", "你"), ("SUBMIT", "你")]


def test_it_shows_a_placeholder_a_blinking_caret_and_the_selection(seen):
    seen.change(placeholder="Name")
    assert seen.spans((0, 255, 0))
    assert seen.caret() is None
    seen.click(50)
    seen.type("one")
    assert not seen.spans((0, 255, 0))
    assert seen.caret() == pytest.approx(LEFT + seen.width_of("one"), abs=1)
    seen.wait(35)
    assert seen.caret() is None
    seen.press("left_shift", "left")
    edges = (LEFT + seen.width_of("on"), LEFT + seen.width_of("one"))
    assert seen.spans((0, 0, 255)) == [pytest.approx(edges, abs=1)]


def test_a_long_line_scrolls_to_the_caret_and_is_clipped(seen):
    seen.click(50)
    seen.type("x" * 60 + "   ")
    assert seen.caret() == pytest.approx(RIGHT - 1, abs=1)
    assert seen.spans((255, 255, 255))[0][0] >= LEFT
    seen.press("left")
    assert seen.caret() == pytest.approx(RIGHT - 1 - seen.width_of(" "), abs=1)
    seen.press("home")
    assert seen.caret() == LEFT
    assert seen.spans((255, 255, 255))[-1][1] <= RIGHT


def test_a_composition_is_underlined_at_the_caret(seen):
    seen.click(50)
    seen.type("a")
    seen.send("composition", text="non", cursor=1)
    assert seen.caret() == pytest.approx(LEFT + seen.width_of("an"), abs=1)
    longest_row = (seen.picture().min(axis=2) > 200).sum(axis=1).max()
    assert longest_row == pytest.approx(seen.width_of("non"), abs=1)
    assert seen.text == "a"


def test_passwords_of_one_length_look_alike(seen):
    seen.change(password=True, text="iiii")
    first = seen.picture()
    seen.change(text="WMé👍")
    assert first.any()
    assert (seen.picture() == first).all()


def test_hebrew_starts_at_the_right_and_a_selection_follows_both_directions(seen):
    seen.click(50)
    seen.type("אבג")
    assert seen.caret() == pytest.approx(RIGHT - 1 - seen.width_of("אבג"), abs=1)
    seen.press("right")
    seen.type("ד")
    assert seen.text == "אבדג"

    seen.change(text="ab אבג")
    seen.press("home")
    for _ in range(4):
        seen.press("left_shift", "right")
    assert seen.copied() == "ab א"
    assert len(seen.spans((0, 0, 255))) == 2


SHOP = """
import karat

game = karat.Game(width=240, height=120)
ui = game.ui
said = []

def rename(event):
    game.input.send_command("rename", ui.text(event.widget).encode())

@game.fixed_update
def obey(dt):
    for command in game.input.commands():
        said.append(command.name)
        game.spawn(karat.Transform2D(x=sum(bytes(command.data)), y=game.world.tick))
    if game.input.mouse_pressed("left") or game.input.pressed("v"):
        game.spawn(karat.Transform2D())

# The field opens from frame code, once the world has been told to open it.
@game.update
def show(dt):
    ui.set_visible(field, "open" in said)

column = ui.add(None, "box", direction="column", padding=PADDING)
ui.add(column, "button", text="Name", height=40, command="open")
field = ui.add(column, "text_field", height=40, visible=False, on_submit=rename)
game.run()
print(ui.text(field), *said)
"""


def test_a_script_and_its_recording_give_one_hash_at_any_frame_rate(folder):
    steps = [
        {"mouse": "left", "down": down, "x": 20, "y": y} for y in (20, 60) for down in (True, False)
    ]
    steps += [{"clipboard": "Zoë"}, {"key": "left_ctrl", "down": True}, {"key": "v", "down": True}]
    steps += [{"text": "!"}, {"key": "enter", "down": True}, {"end": True}]
    lines = [json.dumps({"tick": tick + 3} | step) for tick, step in enumerate(steps)]
    (folder / "typed.jsonl").write_text("\n".join(lines))

    def play(padding=0, **controls):
        (folder / "shop.py").write_text(SHOP.replace("PADDING", str(padding)))
        shown = python("shop.py", cwd=folder, seed=1, report="report.json", **controls).stdout
        return json.loads((folder / "report.json").read_text())["hash"], shown.strip()

    first = play(input="typed.jsonl", record="run.jsonl")
    assert first[1] == "Zoë! open rename"
    for pattern in ("0,1,3", "600"):
        assert play(input="typed.jsonl", frame_ticks=pattern) == first
        assert play(input="run.jsonl", frame_ticks=pattern) == first
    # With the widgets elsewhere the clicks miss, but the world is the same.
    assert play(padding=70, input="run.jsonl") == (first[0], "open rename")
    assert play(padding=70, input="typed.jsonl")[0] != first[0]
