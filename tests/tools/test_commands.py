import os
import shutil
import subprocess
import sys

import pytest

from dev import environments, examples, process, sources, steps, suites, system
from dev.language import Language, all_languages
from dev.paths import ROOT
from dev.process import DevError

# Records its arguments, and makes an environment that holds only Python.
FAKE_INSTALLER = """#!/bin/bash
echo "$1 $2" >> "$XDG_CACHE_HOME/calls"
[[ -z $FAIL ]] || exit 1
prefix=${*: -3:1}
mkdir -p "$prefix/conda-meta" "$prefix/bin"
ln -sf "$REAL_PYTHON" "$prefix/bin/python"
"""


def write_program(path, text):
    path.write_text(text)
    path.chmod(0o755)


class Machine:
    """A checkout on a machine with nothing but a shell."""

    def __init__(self, home):
        self.home = home
        self.checkout = home / "my checkout"
        self.programs = home / "bin"
        for folder in ("tools/dev", "bindings/generator"):
            shutil.copytree(ROOT / folder, self.checkout / folder)
        shutil.copy(ROOT / "dev", self.checkout)
        shutil.copy(ROOT / "environment.yml", self.checkout)
        self.programs.mkdir()
        for name in ("bash", "cat", "cp", "dirname", "ln", "mkdir", "realpath"):
            (self.programs / name).symlink_to(shutil.which(name))

    def dev(self, *arguments, **variables):
        env = {"PATH": self.programs, "XDG_CACHE_HOME": self.home, "REAL_PYTHON": sys.executable}
        command = [self.checkout / "dev", *arguments]
        return subprocess.run(command, cwd="/", env=env | variables, capture_output=True, text=True)

    def installer_calls(self):
        return (self.home / "calls").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path / "a home")


def test_without_an_installer_it_says_how_to_get_one(machine):
    result = machine.dev("test")
    assert result.returncode == 1
    assert "micromamba-installation" in result.stderr


@pytest.mark.parametrize(
    ("installer", "update"), [("micromamba", "install --prefix"), ("conda", "env update")]
)
def test_the_environment_follows_its_file(machine, installer, update):
    write_program(machine.programs / installer, FAKE_INSTALLER)
    assert "usage: ./dev" in machine.dev("--help").stdout
    machine.dev("--help")
    assert machine.installer_calls() == ["env create"]

    with (machine.checkout / "environment.yml").open("a") as file:
        file.write("  - another\n")
    assert machine.dev("--help", FAIL="1").returncode == 1
    assert machine.dev("--help").returncode == 0
    machine.dev("--help")
    assert machine.installer_calls() == ["env create", update, update]


def test_another_toolchain_is_made_on_first_use_and_when_its_file_changes(machine, monkeypatch):
    monkeypatch.setattr(environments, "ROOT", machine.checkout)
    monkeypatch.setattr(environments, "CACHE", machine.home)
    variables = {"XDG_CACHE_HOME": str(machine.home), "REAL_PYTHON": sys.executable}
    for name, value in (variables | {"PATH": str(machine.programs), "FAIL": ""}).items():
        monkeypatch.setenv(name, value)
    write_program(machine.programs / "micromamba", FAKE_INSTALLER)
    wanted = machine.checkout / "environment-other.yml"
    wanted.write_text("first")
    environments.ensure("other")
    assert (environments.ensure("other") / "bin/python").exists()
    assert len(machine.installer_calls()) == 1

    wanted.write_text("second")
    monkeypatch.setenv("FAIL", "1")
    with pytest.raises(DevError, match="failed with status 1"):
        environments.ensure("other")
    monkeypatch.setenv("FAIL", "")
    assert (environments.ensure("other") / "bin/python").exists()
    assert len(machine.installer_calls()) == 3


def test_bench_gets_its_arguments_and_gives_its_status(machine):
    write_program(machine.programs / "micromamba", FAKE_INSTALLER)
    (machine.checkout / "tools/dev/bench.py").write_text("def main(argv): print(argv); return 3")
    result = machine.dev("bench", "--json", "a b")
    assert (result.returncode, result.stdout) == (3, "['--json', 'a b']\n")


def test_suites_are_chosen_by_name():
    assert "engine" in suites.choose([])
    assert "sanitize" not in suites.choose([])
    assert "sanitize" in suites.choose(["all"])
    assert suites.choose(["tools"]) == ["tools"]
    with pytest.raises(DevError, match="no suite 'engin'; choose from: engine"):
        suites.choose(["engin"])


def test_a_failed_step_fails_the_run_after_the_others(tmp_path):
    work = {"bad": lambda: process.run("false"), "good": (tmp_path / "ran").touch}
    with pytest.raises(DevError, match=r"^test failed: bad$"):
        steps.run_all("test", work)
    assert (tmp_path / "ran").exists()


@pytest.fixture
def flagship(tmp_path, monkeypatch):
    """A flagship that prints its environment."""
    (tmp_path / examples.FLAGSHIP / "cpp").mkdir(parents=True)
    monkeypatch.setattr(examples, "EXAMPLES", tmp_path)
    monkeypatch.setitem(all_languages(), "cpp", Language(example=lambda name: ["env"]))
    monkeypatch.setattr(os, "environ", {"PATH": os.environ["PATH"]})


@pytest.mark.usefixtures("flagship")
def test_without_a_display_a_recording_is_played(capfd):
    os.environ["KARAT_SCREENSHOT"] = "mine.png"
    examples.run_flagship()
    printed = capfd.readouterr()
    controls = {"KARAT_HEADLESS=1", "KARAT_FRAMES=90", "KARAT_SCREENSHOT=mine.png"}
    assert controls <= set(printed.out.splitlines())
    assert "The last frame is in mine.png" in printed.err


@pytest.mark.usefixtures("flagship")
def test_with_a_display_the_user_plays(capfd):
    os.environ["WAYLAND_DISPLAY"] = "pretend"
    examples.run_flagship()
    printed = capfd.readouterr().out
    assert "WAYLAND_DISPLAY" in printed
    assert "KARAT_" not in printed


@pytest.mark.usefixtures("flagship")
def test_an_unknown_example_lists_the_known_ones():
    with pytest.raises(DevError, match=f"choose from: {examples.FLAGSHIP}"):
        examples.run_example("nothing")
    with pytest.raises(DevError, match="no 'cobol' version; choose from: cpp"):
        examples.run_example(examples.FLAGSHIP, "cobol")


def test_the_mirror_is_debians_own_archive():
    others = (
        "http://vendor.example/apt/ bookworm main\n"
        "http://mirror.example/debian-security/ bookworm-security main\n"
        "http://mirror.example/ubuntu/ noble main\n"
    )
    debian = "http://mirror.example/debian/"
    assert sources.debian_mirror(others) is None
    assert sources.debian_mirror(f"{others}{debian} bookworm main\n") == debian


@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_installs_system_packages(tmp_path, monkeypatch, capfd, user):
    calls = tmp_path / "calls"
    calls.touch()
    write_program(tmp_path / "apt-get", f'#!/bin/sh\necho "$*" >> "{calls}"')
    write_program(tmp_path / "dpkg-query", '#!/bin/sh\n[ "$3" = present ] && echo installed')
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setattr(os, "geteuid", lambda: user)

    assert system.ensure_packages(["present"], "a test")
    assert system.ensure_packages(["present", "absent"], "a test") == (user == 0)
    command = "install --yes --no-install-recommends absent"
    assert (command in calls.read_text()) == (user == 0)
    assert (f"sudo apt-get {command}" in capfd.readouterr().err) == (user != 0)
