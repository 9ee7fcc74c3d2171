#!/bin/sh
# Makes demo.jsonl from the platformer's recorded run, whose first level this game is.
set -eu
cd "$(dirname "$0")"
../../build/bin/karat run lua --headless --renderer null --no-hashes --frames 2620 \
    --input ../platformer/demo.jsonl --record demo.jsonl
