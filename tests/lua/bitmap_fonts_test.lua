local check = require "check"
local test, equal = check.test, check.equal

test("a bitmap font measures by its descriptor, even with no page", function()
    local game <close> = check.game()
    game:assets():files():add_text_file(
        "tiny.xml",
        [[<font>
            <info face="Tiny" size="8"/><common lineHeight="9" base="7"/>
            <pages><page id="0" file="tiny.png"/></pages>
            <chars><char id="65" x="0" y="0" width="4" height="6" xadvance="6"/></chars>
            <kernings><kerning first="65" second="65" amount="-1"/></kernings>
        </font>]]
    )
    local font = game:assets():load "tiny.xml"
    local size = game:fonts():metrics(font).native_size
    equal(size, 8)
    equal(game:draw():measure_text("AA", { font = font, size = size * 2 }), { x = 22, y = 18 })
end)
