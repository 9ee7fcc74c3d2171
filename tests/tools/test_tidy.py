import json
import shlex
import shutil

import pytest

from dev import tidy
from dev.paths import ROOT


class Project:
    """One source and one header, under the repository's own rules."""

    def __init__(self, root):
        self.root = root
        self.source = root / "main.cpp"
        self.header = root / "value.hpp"
        root.mkdir()
        shutil.copy(ROOT / ".clang-tidy", root)
        self.source.write_text('#include "value.hpp"\nint main() { return value; }\n')
        self.header.write_text("constexpr int value = 1;\n#ifdef BAD\nvoid BadName();\n#endif\n")
        self.configure()

    def configure(self, *flags):
        source = str(self.source)
        command = shlex.join([shutil.which("clang++"), "-std=c++20", *flags, "-c", source])
        entry = {"directory": str(self.root), "file": source, "command": command}
        (self.root / "compile_commands.json").write_text(json.dumps([entry]))

    def check(self):
        sources = list(self.root.glob("*.cpp"))
        return tidy.check(self.root, self.root, sources, self.root.parent / "passes")


@pytest.fixture
def project(tmp_path):
    """A project whose pass is in the cache."""
    project = Project(tmp_path / "first")
    assert project.check() == tidy.Outcome(analysed=[project.source])
    return project


def test_a_pass_is_remembered_in_any_folder(project, tmp_path):
    assert project.check() == tidy.Outcome()
    assert Project(tmp_path / "another clone").check() == tidy.Outcome()


def test_a_finding_in_an_edited_header_fails_every_time(project, capsys):
    project.header.write_text("constexpr int value = 1;\nclass Box { int width; };\n")
    assert project.check().failed == [project.source]
    assert project.check().failed == [project.source]
    assert "private member 'width'" in capsys.readouterr().out


def test_new_flags_are_checked_again(project):
    project.configure("-DBAD")
    assert project.check().failed == [project.source]


def test_new_rules_are_checked_again(project):
    rules = project.root / ".clang-tidy"
    rules.write_text(rules.read_text().replace("Case: lower_case", "Case: UPPER_CASE"))
    assert project.check().failed == [project.source]


def test_a_missing_header_fails(project, capsys):
    project.header.unlink()
    assert project.check().failed == [project.source]
    assert "'value.hpp' file not found" in capsys.readouterr().out


def test_a_source_outside_the_build_fails(project):
    stray = project.root / "stray.cpp"
    stray.touch()
    assert project.check().failed == [stray]
