"""Small calls that the tests of their features have no need of."""

import numpy as np
import pytest

import karat
from karat import FieldType, Items


def numbers(*values):
    return Items(FieldType.I32, np.array(values, np.int32).tobytes())


def unpacked(items):
    assert items.type is FieldType.I32
    return np.frombuffer(items.bytes, np.int32).tolist()


def test_splicing_gives_another_list_and_leaves_the_first(world):
    values = world.values
    first = values.make_list(numbers(1, 2, 3, 4))
    spliced = values.splice_list(first, 1, 2, numbers(7, 8, 9))
    assert unpacked(values.list_items(spliced)) == [1, 7, 8, 9, 4]
    assert unpacked(values.list_items(first)) == [1, 2, 3, 4]
    assert values.splice_list(spliced, 1, 3, numbers(2, 3)) == first
    for index, count in ((5, 0), (3, 2)):
        with pytest.raises(karat.Error):
            values.splice_list(first, index, count, numbers())


def test_a_map_keeps_its_keys_in_order_through_changes(world):
    values = world.values

    def entries(each):
        keys, items = unpacked(values.map_keys(each)), unpacked(values.map_values(each))
        return list(zip(keys, items, strict=True))

    first = values.make_map(numbers(5, -1, 5), numbers(50, 10, 55))
    assert entries(first) == [(-1, 10), (5, 55)]
    assert [values.find_key(first, numbers(key)) for key in (-1, 5, 2)] == [0, 1, -1]
    added = values.set_key(first, numbers(2), numbers(20))
    assert entries(values.set_key(added, numbers(5), numbers(0))) == [(-1, 10), (2, 20), (5, 0)]
    assert values.erase_key(added, numbers(2)) == first
    assert values.erase_key(first, numbers(2)) == first
    with pytest.raises(karat.Error):
        values.set_key(first, numbers(1, 2), numbers(3))


def test_field_types_and_axes_are_named_as_scripts_write_them():
    for kind in FieldType:
        assert FieldType(karat.field_type_name(kind)) is kind
    for axis in karat.GamepadAxis:
        assert karat.GamepadAxis(karat.gamepad_axis_name(axis)) is axis


def test_each_reason_to_disconnect_has_words_of_its_own():
    texts = {karat.disconnect_text(reason) for reason in karat.DisconnectReason}
    assert len(texts - {""}) == len(karat.DisconnectReason)
    assert karat.disconnect_text("full") == "there is no room for another player"


def test_each_channel_says_whether_it_is_muted_and_paused(game):
    def channels(question):
        return [channel for channel in karat.AudioChannel if question(channel)]

    audio = game.audio
    audio.set_channel_muted("music", True)
    audio.set_channel_paused("effects", True)
    assert (channels(audio.channel_muted), channels(audio.channel_paused)) == (
        ["music"],
        ["effects"],
    )
    audio.set_channel_muted("music", False)
    audio.set_channel_paused("effects", False)
    assert channels(audio.channel_muted) == channels(audio.channel_paused) == []


def test_a_config_falls_back_only_for_a_missing_key(game):
    game.assets.files.add_text_file("hero.toml", 'flies = false\nname = ""')
    config = karat.Config(game.assets, "hero.toml")
    assert (config.boolean_or("flies", True), config.boolean_or("swims", True)) == (False, True)
    assert (config.text_or("name", "Ada"), config.text_or("home", "Ely")) == ("", "Ely")
    with pytest.raises(karat.Error, match="name"):
        config.boolean_or("name", True)
    with pytest.raises(karat.Error, match="flies"):
        config.text_or("flies", "no")


def test_gesture_settings_are_read_back_and_outlast_a_refused_change(game):
    usual = game.input.gesture_settings
    assert (usual.slop, usual.mouse) == (pytest.approx(0.03), False)
    chosen = karat.replace(usual, slop=0.25, mouse=True)
    game.input.gesture_settings = chosen
    with pytest.raises(karat.Error):
        game.input.set_gesture_settings(slop=-1)
    assert game.input.gesture_settings == chosen


def test_3d_quality_is_read_back_and_outlasts_a_refused_change(game):
    assert game.graphics_3d.quality == karat.Quality3D()
    chosen = karat.Quality3D(msaa=False, shadow_size=512, detail_error=2, occlusion_culling=False)
    game.graphics_3d.quality = chosen
    with pytest.raises(karat.Error):
        game.graphics_3d.set_quality(shadow_size=1)
    assert game.graphics_3d.quality == chosen


def test_touch_controls_say_their_mode(game):
    assert game.touch_controls.mode == "automatic"
    game.touch_controls.mode = "never"
    assert game.touch_controls.mode == "never"


def test_a_definition_replaces_all_that_a_widget_had(game):
    label = game.ui.add(None, "label", "Old", name="old", width=40)
    game.ui.set_definition(label, karat.WidgetDef(text="New", name="new"))
    assert (game.ui.text(label), game.ui.has("old"), game.ui.get("new")) == ("New", False, label)
    assert game.ui.layout(label) == karat.Layout()


def test_opacity_fades_a_widget_and_its_children():
    with karat.Game(width=32, height=32, window="headless", run_controls=False) as game:
        game.graphics.set_clear_color("#000000")
        parent = game.ui.add(None, "box")
        game.ui.add(parent, "box", width=32, height=32, color="#FFFFFF")
        for opacity in (0.5, 0, 1):
            game.ui.set_opacity(parent, opacity)
            game.step()
            red = np.asarray(game.graphics.screenshot())[16, 16, 0]
            assert red == pytest.approx(255 * opacity, abs=1)
