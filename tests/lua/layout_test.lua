local check = require "check"
local karat = require "karat"
local test, equal, fails = check.test, check.equal, check.fails

local AUTO = { value = 0, unit = "auto" }

test("a length is a number, a string or its fields", function()
    equal(karat.edges_of { 8, "50%", "auto", { value = 3, unit = "percent" } }, {
        top = karat.pixels(8),
        right = karat.percent(50),
        bottom = AUTO,
        left = karat.percent(3),
    })
end)

test("a wrong length is named by its place", function()
    fails("invalid_argument", 'lengths[2] is wrong: "5em" is not a length', function()
        karat.edges_of { 1, "5em" }
    end)
    equal(karat.parse_length "auto", AUTO)
end)
