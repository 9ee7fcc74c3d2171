"""The examples that write files, in Chromium."""

import json

from test_burrow import ACROSS, ADD, KIT, TRY, WORKSHOP, cell, script

from dev.examples import EXAMPLES


def test_beats_records_and_gives_the_sound_device_back(page, export):
    page.resize(480, 270)
    page.open(export(EXAMPLES / "beats" / "lua"))
    page.wait_frames(3)
    page.press("KeyR")
    page.wait_for_log("Wrote ")
    page.wait_frames(3)
    assert page.stop().state == "ended"
    assert page.errors == []


def test_burrow_says_that_it_writes_no_pack_and_plays_the_draft(page, export, tmp_path):
    events = script(WORKSHOP, KIT, cell(2, 4), ADD, TRY, 4, ACROSS)
    typed = tmp_path / "input.jsonl"
    typed.write_text("".join(json.dumps(event) + "\n" for event in events))
    address = export(EXAMPLES / "burrow" / "lua", beside=typed)
    page.open(address, headless=1, renderer="null", input=typed.name).wait_for_end()
    assert "Your burrow was not saved" in page.log
    assert "home with 1 kits" in page.log
