-- Reversi: click a mark to lay a disc there, and turn those that it encloses. The most discs win.
--
-- The computer plays white until somebody joins: press Host in one game, and Join in another.
local karat = require "karat"
local play = require "play"
local screen = require "screen"
local turns = require "turns"

local game = karat.Game { title = "Reversi", width = 960, height = 540 }
local board = play(game)
screen(game, board, turns(game, board))
game:run()
