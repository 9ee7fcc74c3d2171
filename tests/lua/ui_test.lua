local check = require "check"
local test, equal = check.test, check.equal

---@param game karat.Game
local function tap(game, key)
    for _, down in ipairs { true, false } do
        game:input():inject { kind = "key", key = key, down = down }
        game:step()
    end
end

test("a menu is built from nested tables, and its callbacks may remove it", function()
    local game <close> = check.game { width = 400, height = 300 }
    local ui, chosen = game:ui(), nil
    local menu = ui:build(nil, {
        "panel",
        menu = true,
        direction = "column",
        anchor = "center",
        width = "50%",
        layout = { height = 200 },
        on_click = function(event)
            chosen = ui:text(event.widget)
            ui:clear()
        end,
        { "label", "Title" },
        false,
        { { "button", "Play" }, { "button", text = "Quit" } },
    })
    equal(#ui:children(menu), 3)
    equal(ui:box(menu), { x = 100, y = 50, width = 200, height = 200 })
    tap(game, "down")
    tap(game, "enter")
    equal({ chosen, ui:exists(menu) }, { "Quit", false })
end)

test("change keeps what it does not name, and slips are errors", function()
    local game <close> = check.game()
    local ui = game:ui()
    local slider = ui:build(nil, { "slider", name = "volume", max = 10, width = 40, height = 30 })
    ui:change(slider, { value = 7, width = 50 })
    equal({ ui:find("volume"), ui:value(slider) }, { slider, 7 })
    equal(ui:box(slider), { x = 0, y = 0, width = 50, height = 30 })
    check.fails("invalid_argument", "widht", function()
        ui:build(nil, { "label", widht = 3 })
    end)
    check.fails("invalid_argument", "clik", function()
        ui:build(nil, { "button", on_clik = print })
    end)
    check.fails("invalid_argument", "its kind", function()
        ui:build(nil, { text = "Play" })
    end)
end)
