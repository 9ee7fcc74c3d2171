"""`karat inspect` on images, sheets and bitmap fonts that other programs wrote."""

import csv
import json
import subprocess

import pytest

from dev.build import build_folder
from dev.paths import ROOT

# Hashes of the pixels, which tests/image checks.
NOT_FACTS = {"file", "rgba8_crc32", "rgba8_sha256"}


@pytest.mark.parametrize("name", ["png", "jpeg", "dds", "sprites", "fonts"])
def test_every_file_of_the_corpus_gives_its_answers(name):
    folder = ROOT.parent / "shared" / "corpus" / name
    if not folder.is_dir():
        pytest.skip(f"{folder} is absent")
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert rows
    for row in rows:
        command = [build_folder() / "bin" / "karat", "inspect", folder / row["file"], "--json"]
        facts = json.loads(subprocess.check_output(command, timeout=120))
        for column in row.keys() - NOT_FACTS:
            expected = int(row[column]) if row[column].lstrip("-").isdigit() else row[column]
            assert facts[column] == expected, (row["file"], column)
