"""A person types into a field in a real window."""

CHAT = """
local karat = require "karat"
local game = karat.Game { title = "Chat", width = 300, height = 100 }
local input, ui = game:input(), game:ui()
ui:build(nil, { "text_field", width = 300, height = 50, command = "say" })

game:fixed_update(function()
    for _, said in ipairs(input:commands()) do
        game:log():info("said: " .. said.data .. ";")
    end
    if input:pressed_key() ~= "unknown" or input:text() ~= "" or input:mouse_pressed("left") then
        game:log():info("game saw: " .. input:pressed_key() .. ";")
    end
    if input:pressed("q") then
        game:quit()
    end
end)

local was_active = false
game:update(function()
    if input:text_input_active() and not was_active then
        game:log():info("typing")
    end
    was_active = input:text_input_active()
end)
game:run()
"""


def test_keys_go_to_the_field_and_the_run_replays(program, desktop):
    chat = program("flappy", "lua")
    chat.command = [*chat.command[:-1], "main.lua"]
    (chat.folder / "main.lua").write_text(CHAT)
    with chat.start(desktop.variables, renderer="null", record="run.jsonl") as process:
        window = desktop.focus("Chat")
        desktop.xdotool("mousemove", "--window", window, 100, 25, "click", 1)
        assert any("typing" in line for line in process.stderr)
        desktop.xdotool("type", "Quick wasd ")
        desktop.xdotool("key", "ctrl+a", "ctrl+c", "End", "ctrl+v", "BackSpace", "Return", "q")
        log = chat.finish(process)

    for each in (log, chat.play(input="run.jsonl").log):
        assert "said: Quick wasd Quick wasd;" in each
        assert each.count("game saw") == 1
        assert "game saw: q;" in each
