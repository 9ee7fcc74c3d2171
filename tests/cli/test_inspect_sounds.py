"""`karat inspect` on sounds that other programs wrote."""

import csv
import json
import subprocess

import pytest

from dev.build import build_folder
from dev.paths import ROOT

SOUNDS = ROOT.parent / "shared" / "corpus" / "audio"


@pytest.mark.skipif(not SOUNDS.is_dir(), reason=f"{SOUNDS} is absent")
def test_every_sound_of_the_corpus_gives_its_answers():
    with (SOUNDS / "expected.tsv").open() as table:
        answers = {row.pop("file"): row for row in csv.DictReader(table, delimiter="\t")}
    assert answers
    for name, row in answers.items():
        inspect = [build_folder() / "bin" / "karat", "inspect", "--json", SOUNDS / name]
        facts = json.loads(subprocess.check_output(inspect, timeout=120))
        assert facts["samples"] == row.pop("samples"), name
        # The table has four decimals.
        numbers = {column: float(text) for column, text in row.items()}
        assert {column: facts[column] for column in row} == pytest.approx(numbers, abs=6e-5), name
