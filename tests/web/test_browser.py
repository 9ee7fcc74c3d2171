"""What a game sees of the browser, through probe/main.lua."""

import pytest

from dev.paths import ROOT

GREEN, RED, BLUE = (0, 255, 0), (255, 0, 0), (0, 0, 255)
HIDE = """
    Object.defineProperty(document, "hidden", {value: %s, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"))"""
# What is sent to the speakers also goes to an analyser.
LISTEN = """
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
        globalThis.ear ??= this.context.createAnalyser();
        connect.call(this, ear);
        return connect.call(this, target);
    };
    globalThis.loudness = () => {
        const samples = new Float32Array(2048);
        globalThis.ear?.getFloatTimeDomainData(samples);
        return Math.min(...samples);
    }"""


@pytest.fixture
def site(export):
    return export(ROOT / "tests" / "web" / "probe")


@pytest.fixture
def probe(page, site):
    page.before_load(LISTEN)
    return page.open(site, report="report.json")


def squares(page):
    page.wait_frames(3)
    picture = page.picture()
    return [
        picture.getpixel((picture.width * x // 240, picture.height * 3 // 4)) for x in (40, 100)
    ]


def test_it_starts_quietly_and_says_what_it_lacks(probe):
    assert probe.evaluate("document.title") == "Probe <é>"
    assert squares(probe) == [GREEN, RED]
    assert "3D physics is simple" in probe.log
    assert probe.stop().report()["renderer"].startswith("gl (WebGL2")
    assert [line for line in probe.console if line[0] in ("error", "warning")] == []


def test_a_material_that_is_loaded_later_was_compiled_by_the_export(probe):
    probe.press("F7")
    probe.wait_for_log("key f7.")
    probe.wait_frames(5)
    assert probe.picture().getpixel((320, 200)) == BLUE


def test_keys_go_by_their_place_and_losing_the_focus_releases_them(probe):
    for code, name in [("KeyA", "a"), ("Digit7", "7"), ("ArrowUp", "up"), ("Tab", "tab")]:
        probe.press(code)
        probe.wait_for_log(f"key {name}.")
    probe.key("Space", True)
    probe.wait_for_log("space true")
    probe.console.clear()
    probe.evaluate("document.activeElement.blur()")
    probe.wait_for_log("space false")


def test_the_mouse_and_fingers_are_in_logical_units(probe):
    probe.mouse("Moved", 200, 100)
    probe.mouse("Pressed", 200, 100, button="right")
    probe.wait_for_log("mouse 100,50 false true")
    probe.mouse("Released", 200, 100, button="right")
    probe.mouse("Wheel", 200, 100, deltaX=0, deltaY=-200)
    probe.wait_for_log("wheel 2")
    probe.touch(20, 40)
    probe.touch(400, 200, finger=1)
    probe.wait_for_log("fingers [0@10,20 1@200,100]")
    probe.wait_for_log("mouse 10,20 true false")
    probe.lift()
    probe.wait_for_log("fingers [1@200,100]")


def test_typing_an_input_method_and_the_clipboard(probe):
    probe.press("F1")
    probe.wait_for("document.activeElement.tagName == 'INPUT'")
    probe.press("KeyZ")
    probe.wait_for_log("text [z]")
    probe.send("Input.imeSetComposition", text="にほ", selectionStart=2, selectionEnd=2)
    probe.wait_for_log("composing [にほ]")
    probe.send("Input.insertText", text="日本")
    probe.wait_for_log("text [日本]")
    probe.press("F8")
    probe.wait_for_log("clipboard copié")


def test_a_simulated_gamepad_comes_moves_and_goes(probe):
    probe.evaluate("""
        const buttons = Array.from({length: 17}, (_, n) => ({pressed: n == 9, value: 0}));
        const pad = {index: 2, id: "Pad", mapping: "standard", axes: [-1, 0, 0, 0], buttons};
        navigator.getGamepads = () => [null, null, pad]""")
    probe.wait_for_log("pad true true -1.0")
    probe.console.clear()
    probe.evaluate("navigator.getGamepads = () => []")
    probe.wait_for_log("pad false false 0.0")


def test_the_picture_follows_the_size_and_the_pixel_ratio(probe):
    probe.resize(320, 180, pixel_ratio=2)
    probe.wait_for_log("size 640x360 at 2")
    assert squares(probe) == [GREEN, RED]
    assert probe.evaluate("[canvas.width, canvas.height]") == [640, 360]
    probe.click(160, 90)
    probe.wait_for_log("mouse 120,68")


def test_sound_starts_with_the_first_gesture(probe):
    probe.wait_frames(10)
    assert probe.evaluate("'ear' in globalThis") is False
    probe.click(10, 10)
    # A steady level, so the least of many samples shows any gap between blocks.
    probe.wait_for("loudness() > 0.3")


def test_a_hidden_tab_stops_the_game_and_its_sound(probe):
    probe.click(10, 10)
    probe.wait_for("loudness() > 0.3")
    probe.evaluate(HIDE % "true")
    assert "hidden true" in probe.log
    probe.wait_for("ear.context.state == 'suspended'")
    probe.press("KeyC")
    probe.wait_frames(10)
    assert "1 coins" not in probe.log
    probe.evaluate(HIDE % "false")
    probe.wait_for_log("1 coins")
    probe.wait_for("ear.context.state == 'running'")


def test_the_picture_comes_back_after_a_lost_context(probe):
    probe.wait_frames(3)
    before = probe.picture()
    probe.evaluate(
        "globalThis.plug = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')"
    )
    probe.evaluate("plug.loseContext()")
    probe.wait_for_log("runs unseen")
    probe.press("KeyC")
    probe.wait_for_log("1 coins")
    probe.evaluate("plug.restoreContext()")
    probe.wait_for_log("the renderer is now gl")
    probe.wait_frames(3)
    assert probe.picture().tobytes() == before.tobytes()
    assert probe.errors == []


def test_saves_and_settings_outlast_a_reload_and_a_full_store(probe):
    def collect_and_save(coins, outcome):
        probe.press("KeyC")
        probe.wait_for_log(f"{coins} coins")
        probe.press("F3")
        probe.wait_for_log(f"save {outcome}")

    collect_and_save(1, "saved")
    probe.evaluate("Storage.prototype.setItem = () => { throw new DOMException('', 'Quota') }")
    collect_and_save(2, "save_failed")
    assert "No space left" in probe.log
    probe.reload()
    probe.wait_for_start()
    probe.press("F2")
    probe.wait_for_log("1 visits")
    # At once, so that only the page's last frame can have written the setting.
    probe.reload()
    probe.console.clear()
    probe.wait_for_start()
    probe.press("F4")
    probe.wait_for_log("kept 1 visits, 1 coins")


def test_an_error_in_a_frame_is_shown_with_its_line(probe):
    probe.press("F6")
    probe.wait_for_end("failed")
    assert "main.lua:" in probe.shown_text
    assert "a planted mistake" in probe.shown_text


def test_the_bar_follows_the_download(page, site):
    page.before_load("""
        globalThis.shares = [];
        new MutationObserver(() => shares.push(progress.position))
            .observe(document, {subtree: true, attributeFilter: ["value"]})""")
    shares = page.open(site).evaluate("shares")
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert shares[-1] == 1
