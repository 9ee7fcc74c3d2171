import zipfile

import pytest

import karat


def test_a_config_reads_by_key_and_as_dicts(game):
    text = '{"on": false, "waves": [{"count": 3, "names": ["imp", null]}, 0.5]}'
    game.assets.files.add_text_file("a.json", text)
    with karat.Config(game.assets, "a.json") as config:
        assert config.integer("waves[0].count") == 3
        assert config.data() == {"on": False, "waves": [{"count": 3, "names": ["imp", None]}, 0.5]}


def test_a_loader_keeps_its_own_data_and_its_error_fails_the_asset(game):
    assets, numbers = game.assets, {}
    assets.files.add_text_file("good.num", "12")
    assets.files.add_text_file("bad.num", "twelve")

    def load(asset, path):
        numbers[asset] = int(assets.files.read_text(path))

    definition = karat.LoaderDef(kind="number", suffixes=[".num"])
    assets.add_loader(definition, load, lambda asset, _: numbers.pop(asset))
    good, bad = assets.preload(["good.num", "bad.num"])
    assert numbers == {good: 12}
    assert assets.state(bad) == karat.AssetState.FAILED
    assert "twelve" in assets.info(bad).error.message
    assets.release(good)
    game.step()
    assert numbers == {}
    assets.load("good.num")


def write_zip(path, name, comment=b""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, "text")
        archive.comment = comment
    return str(path)


def test_packs_and_pythons_zip_files_read_each_other(folder):
    (folder / "game").mkdir()
    (folder / "game" / "é.txt").write_text("text")
    karat.write_pack(str(folder / "game"), str(folder / "game.pack"))
    with zipfile.ZipFile(folder / "game.pack") as archive:
        assert (archive.comment, archive.read("é.txt")) == (b"karat-pack 1", b"text")
    with karat.FileSystem() as files:
        files.mount(write_zip(folder / "plain.zip", "art\\é.txt"))
        assert files.read_text("art/é.txt") == "text"


@pytest.mark.parametrize(
    ("name", "comment", "cause"),
    [
        ("a.txt", b"karat-pack 2", "version 2"),
        ("art/../../a.txt", b"", "outside it"),
        ("/a.txt", b"", "outside it"),
    ],
)
def test_a_newer_pack_or_one_that_leaves_its_root_is_refused(folder, name, comment, cause):
    with karat.FileSystem() as files, pytest.raises(karat.Error, match=f"bad.pack.*{cause}"):
        files.mount(write_zip(folder / "bad.pack", name, comment))
