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

    def configure(self, *flags, source=None):
        source = str(source or self.source)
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


@pytest.fixture
def joined(project):
    """A project of two sources that are compiled as one, as CMake's unity build does it."""
    project.other = project.root / "other.cpp"
    project.other.write_text('#include "value.hpp"\nstatic_assert(value == 1);\n')
    project.header.write_text("#pragma once\nconstexpr int value = 1;\n")
    unity = project.root / "Unity" / "unity_0_cxx.cxx"
    unity.parent.mkdir()
    unity.write_text('#include "main.cpp"\n#include "other.cpp"\n')
    project.configure(f"-I{project.root}", source=unity)
    assert project.check() == tidy.Outcome(analysed=[project.source, project.other])
    return project


def test_joined_sources_are_remembered_until_one_changes(joined):
    assert joined.check() == tidy.Outcome()
    joined.other.write_text("static_assert(sizeof(char) < sizeof(int));\n")
    assert joined.check() == tidy.Outcome(analysed=[joined.source, joined.other])


def test_a_joined_source_gets_the_main_files_checks_and_its_own_line_numbers(joined, capsys):
    joined.other.write_text("#include <cstddef>\n\nusing std::byte;\n")
    assert joined.check().failed == [joined.other]
    assert f"{joined.other}:3:12: error: using decl 'byte' is unused" in capsys.readouterr().out
