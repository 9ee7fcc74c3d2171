#!/bin/sh
# Has the bot play the game, and records its run as demo.jsonl. Run it after ./dev build, whenever a
# change to the levels, the rules or the physics has sent the recorded run astray.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

play() {
    ../../build/bin/karat run "$@" --headless --renderer null --user-folder "$scratch"
}

play lua/bot.lua >"$scratch/keys.jsonl"
play lua --input "$scratch/keys.jsonl" --record demo.jsonl
