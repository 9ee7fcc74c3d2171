import os

import pytest

from dev import api, cached
from dev.process import DevError
from generator.spelling import source_file


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cached, "CACHE", tmp_path / "cache")


def sources(folder, text):
    (folder / "src" / "deep").mkdir(parents=True, exist_ok=True)
    (folder / "src" / "deep" / "a.txt").write_text(text)
    return folder / "src"


def test_a_result_is_found_by_content_from_another_checkout(tmp_path):
    made = []
    first = cached.folder("x", ["flag", sources(tmp_path / "one", "a")], made.append)
    assert cached.folder("x", ["flag", sources(tmp_path / "two", "a")], made.append) == first
    assert made == [first]


def test_each_kind_of_change_makes_another_result(tmp_path):
    folder = sources(tmp_path, "a")
    keys = {cached.key_of(["flag", folder]), cached.key_of(["fl", "ag", folder])}
    keys.add(cached.key_of(["flag", sources(tmp_path, "b")]))
    (folder / "deep" / "a.txt").rename(folder / "a.txt")
    keys.add(cached.key_of(["flag", folder]))
    assert len(keys) == 4


def test_a_failure_is_not_kept():
    def fail():
        raise DevError("a finding")

    for _ in range(2):
        with pytest.raises(DevError):
            cached.check("lint", ["same"], fail)
    cached.check("lint", ["same"], lambda: None)
    cached.check("lint", ["same"], fail)


def test_the_results_that_were_used_last_are_kept():
    def result(number, age=0):
        folder = cached.folder("x", [str(number)], lambda to: (to / "file").touch())
        if age:
            os.utime(folder.with_suffix(".done"), (1000 - age, 1000 - age))
        return folder

    first = [result(number, age=100 - number) for number in range(cached.KEPT_RESULTS)]
    result(0)
    result("new")
    assert [folder.exists() for folder in first[:3]] == [True, False, True]


def test_committed_sources_must_be_the_generated_ones(tmp_path):
    files = {"sdk/a.go": source_file(["a"]), "sdk/b.go": source_file(["b"])}
    with pytest.raises(DevError, match=r"sdk/a\.go differs"):
        api.check_sources(files, tmp_path, fix=False)
    api.check_sources(files, tmp_path, fix=True)
    (tmp_path / "sdk" / "by_hand.go").write_text("package sdk\n")
    api.check_sources(files, tmp_path, fix=False)

    del files["sdk/b.go"]
    with pytest.raises(DevError, match=r"sdk/b\.go differs"):
        api.check_sources(files, tmp_path, fix=False)
    api.check_sources(files, tmp_path, fix=True)
    assert sorted(file.name for file in (tmp_path / "sdk").iterdir()) == ["a.go", "by_hand.go"]
