"""A native player and one in Chromium share a match of the arena."""

import pytest
from arena_players import BUTTONS, await_line, copy_arena, finish, play, result_in, service


@pytest.mark.parametrize(("mode", "webrtc"), [("rollback", True), ("client_server", False)])
def test_a_browser_joins_a_native_players_lobby_and_they_play(page, export, tmp_path, mode, webrtc):
    settings = {"first_button": BUTTONS[mode], "players": 2, "points_to_win": 1, "speed": 1}
    with service() as address:
        game = copy_arena(tmp_path / "arena", "visitor.lua", webrtc, service=address, **settings)
        site = export(game)
        with play(game, "--frames", 10_000) as native:
            await_line(native, "pressed Quick")
            page.open(site, renderer="null", audio="null").wait_for_end()
            results = [result_in(finish(native)), result_in(page.log)]
    assert page.errors == []
    for result in results:
        assert result["pucks"] == 2
        assert sorted(result["transports"]) == ["", "webrtc" if webrtc else "lobby"]
    if mode == "rollback":
        assert results[0]["hash"] == results[1]["hash"]
