"""karat inspect and karat view on the corpus's models, some of which check a renderer themselves."""

import csv
import json

import numpy as np
import pytest
from PIL import Image

from dev.paths import ROOT

CORPUS = ROOT.parent / "shared/corpus"
pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason=f"{CORPUS} is absent")
NOT_NUMBERS = {"file", "required_extensions", "screenshot"}
RENDERERS = ["wgpu", "vulkan", "gl"]


def rows_of(kind):
    if not CORPUS.is_dir():
        return [None]
    with (CORPUS / kind / "expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [pytest.param(row | {"file": f"{kind}/{row['file']}"}, id=row["file"]) for row in rows]


@pytest.mark.parametrize("row", rows_of("gltf") + rows_of("obj"))
def test_inspect_gives_the_expected_counts(karat, row):
    facts = json.loads(karat("inspect", CORPUS / row["file"], "--json"))
    for name in row.keys() - NOT_NUMBERS:
        expected = [float(number) for number in row[name].split()]
        assert np.ravel(facts[name]).tolist() == pytest.approx(expected, abs=1e-4), name


@pytest.fixture(params=RENDERERS)
def view(karat, tmp_path, request):
    def shoot(name, *options, yaw=0, pitch=0):
        [file] = sorted((CORPUS / "gltf" / name).glob("glTF*/*.gl*"))[-1:]
        angles = ["--yaw", yaw, "--pitch", pitch]
        controls = {"KARAT_RENDERER": request.param, "XDG_RUNTIME_DIR": str(tmp_path)}
        karat("view", file, "--screenshot", "view.png", *angles, *options, **controls)
        with Image.open(tmp_path / "view.png") as image:
            return np.asarray(image.convert("RGB")).astype(int)

    return shoot
