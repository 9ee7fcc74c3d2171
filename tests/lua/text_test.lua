local karat = require "karat"
local check = require "check"
local test, equal = check.test, check.equal

---@param game karat.Game
---@return integer
local function red_pixels(game)
    game:step()
    local count = 0
    for _, pixel in ipairs(game:graphics():screenshot().pixels) do
        count = count + (pixel.r == 255 and pixel.g == 0 and 1 or 0)
    end
    return count
end

test("a call and an entity draw the same coloured span", function()
    local game <close> = check.game { renderer = "wgpu" }
    local words = "I[color=red]H[/color]"
    game:draw():text(words, { 2, 2 }, { size = 30, markup = true })
    local called = red_pixels(game)
    assert(called > 50)
    game:spawn {
        karat.Transform2D { x = 2, y = 2 },
        karat.Text { text = words, size = 30, markup = true },
    }
    equal(red_pixels(game), called)
end)

test("text wraps, and fonts are made and measured", function()
    local game <close> = check.game()
    local fonts = game:fonts()
    local font = fonts:create("hard", { pixelated = true })
    local size = game:draw():measure_text("one two three", { font = font, width = 70 })
    check.near(size.y, 3 * fonts:metrics(font).line_height, 0.01)
    equal({ fonts:covers("été"), fonts:covers("夏") }, { true, false })
    check.fails("invalid_argument", "weight", function()
        fonts:create("heavy", { weight = 2000 })
    end)
end)
