"""The Go module from a git URL. test_sdk_packages.py installs it from its package."""

import shutil

from conftest import run, user_environment
from each_language import new_starter, yellow_centre
from PIL import Image

from dev import sdk
from dev.languages.go import MODULE, toolchain

# Go wants a host in a repository's name. This one is reserved, and git is told where it really is.
HOST = "karat.invalid"
REPOSITORY = f"{HOST}/karat"

READS_AN_ASSET = """package main

import (
	"fmt"

	"karat-engine/karat"
)

func main() {
	game, _ := karat.NewGame(karat.GameConfig{AssetFolder: "assets"})
	fmt.Println(game.Assets().Files().ReadText("note.txt"))
}
"""


def test_a_git_url_installs_it_and_go_run_finds_assets(tmp_path):
    repository, folder = tmp_path / "karat.git", tmp_path / "my game"
    engine = sdk.package_engine(tmp_path)
    variables = user_environment() | toolchain()
    variables |= {
        "PKG_CONFIG_PATH": str(engine / "lib" / "pkgconfig"),
        "GOMODCACHE": str(tmp_path / "modules"),
        "GOFLAGS": "-modcacherw -buildvcs=false",
        "GOPRIVATE": HOST,
        "GOPROXY": "off",
        "GIT_ALLOW_PROTOCOL": "file:https",
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{repository.as_uri()}.insteadOf",
        "GIT_CONFIG_VALUE_0": f"https://{REPOSITORY}",
        "KARAT_HEADLESS": "1",
        "KARAT_FRAMES": "90",
        "KARAT_SEED": "1",
        "KARAT_SCREENSHOT": str(tmp_path / "last.png"),
    }
    shutil.copytree(MODULE, repository / "sdks" / "go")
    commit = "git -c user.name=Test -c user.email=test@karat.invalid commit -qm Karat"
    commands = f"git init -qb main && git add . && {commit}"
    run("bash", "-ec", commands, cwd=repository, variables=variables)

    new_starter(folder, "go")
    install = f"go mod edit -replace karat-engine={REPOSITORY}.git/sdks/go@main && go mod tidy"
    run("bash", "-ec", f"{install} && go run .", cwd=folder, variables=variables)
    assert list((tmp_path / "modules").glob("karat.invalid/karat.git/sdks/go@*/karat/game_gen.go"))
    assert yellow_centre(Image.open(tmp_path / "last.png"))[1] < 150

    sdk.write_files(folder, {"main.go": READS_AN_ASSET, "assets/note.txt": "found"})
    assert run("go", "-C", folder, "run", ".", cwd=tmp_path, variables=variables) == "found <nil>\n"
