"""The Kotlin SDK's JAR from Java: with Maven, and with nothing but a class path."""

import re
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor
from signal import SIGINT

import pytest
from conftest import PATIENCE_SECONDS, SYSTEM_PATH, run, user_environment
from each_language import code_blocks, yellow_centre
from PIL import Image

from dev import kotlin_sdk, kotlin_tools, sdk
from dev.language import all_sdks
from dev.paths import ROOT

POM = """
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>game</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>
  <repositories>
    <repository><id>karat</id><url>{repository}</url></repository>
  </repositories>
  <dependencies>
    <dependency>
      <groupId>karat</groupId><artifactId>karat-engine</artifactId><version>{version}</version>
    </dependency>
  </dependencies>
</project>
"""

DROP_A_BOX = """
import karat.*;

public class Drop {
    public static void main(String[] arguments) {
        try (var game = new Game()) {
            var floor = new Transform3D();
            floor.setY(-0.5f);
            game.spawn(floor, new Collider3D());
            var above = new Transform3D();
            above.setY(2);
            var box = game.spawn(above, new Body3D(), new Collider3D());
            for (int tick = 0; tick < 180; tick++) game.step();
            System.out.println(game.get(box, Transform3D.class).getY());
            System.out.println(game.getPhysics3D().getCapabilities().getProvider());
        }
    }
}
"""

FOR_EVER = """
import karat.*;

public class ForEver {
    public static void main(String[] arguments) {
        try (var game = new Game()) {
            game.fixedUpdate(dt -> {
                if (game.getWorld().getTick() == 1) System.out.println("running");
            });
            game.run();
        }
    }
}
"""


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return kotlin_sdk.package(tmp_path_factory.mktemp("the packages"))


@pytest.fixture(scope="module")
def jar(repository):
    (found,) = repository.rglob("karat-engine-*[0-9].jar")
    return found


@pytest.fixture(scope="module")
def java(jar, tmp_path_factory):
    """The command that runs Drop or ForEver."""
    classes = tmp_path_factory.mktemp("classes")
    sdk.write_files(classes, {"Drop.java": DROP_A_BOX, "ForEver.java": FOR_EVER})
    kotlin_tools.javac(sorted(classes.glob("*.java")), [jar], classes)
    jars = [classes, jar, kotlin_tools.library("kotlin-stdlib")]
    return [kotlin_tools.java(), "-cp", kotlin_tools.class_path(jars)]


@pytest.fixture
def bare_machine(tmp_path):
    cache = tmp_path / "a cache"
    return {"PATH": SYSTEM_PATH, "XDG_CACHE_HOME": str(cache), "KARAT_HEADLESS": "1"}


@pytest.fixture
def unseen(bare_machine):
    return bare_machine | {"KARAT_RENDERER": "null"}


def test_maven_builds_the_manuals_java_program(repository, tmp_path, bare_machine):
    (program,) = code_blocks(ROOT / "docs" / "kotlin.md", "java")
    pom = POM.format(repository=repository.as_uri(), version=sdk.current_api()["version"])
    sdk.write_files(tmp_path, {"pom.xml": pom.strip(), "src/main/java/Main.java": program})
    # A local repository of its own, since Maven would keep an earlier JAR of the same version.
    maven = ["mvn", "--batch-mode", "--strict-checksums", f"-Dmaven.repo.local={tmp_path / 'm2'}"]
    variables = user_environment() | all_sdks()["kotlin"].toolchain()
    run(*maven, "compile", "dependency:copy-dependencies", cwd=tmp_path, variables=variables)

    command = [kotlin_tools.java(), "-cp", "target/classes:target/dependency/*", "Main"]
    run(*command, cwd=tmp_path, variables=bare_machine | {"KARAT_SCREENSHOT": "last.png"})
    assert yellow_centre(Image.open(tmp_path / "last.png")) == pytest.approx((200, 100), abs=2)


def test_games_that_start_together_unpack_once_and_find_3d_physics(java, tmp_path, unseen):
    def drop(_=None):
        return run(*java, "Drop", cwd=tmp_path, variables=unseen).split()

    with ThreadPoolExecutor() as pool:
        for height, provider in pool.map(drop, range(2)):
            assert (float(height), provider.lower()[:4]) == (pytest.approx(0.5, abs=0.03), "jolt")
    (folder,) = (tmp_path / "a cache" / "karat-engine").iterdir()
    assert folder.stat().st_mode & 0o777 == 0o700
    assert all(".so" in file.name for file in folder.iterdir())

    kept, cut_short = folder / "libkarat-jni.so", folder / "libkarat-jolt.so"
    before = kept.stat().st_ino
    cut_short.write_bytes(b"")
    drop()
    assert (kept.stat().st_ino, cut_short.stat().st_size > 0) == (before, True)


def test_a_cache_that_others_can_change_is_refused(java, tmp_path, unseen):
    shared = tmp_path / "a cache" / "karat-engine"
    shared.mkdir(parents=True)
    shared.chmod(0o777)
    result = subprocess.run([*java, "Drop"], env=unseen, capture_output=True, text=True)
    assert (result.returncode, list(shared.iterdir())) == (1, [])
    assert "another user can change" in result.stderr


def test_ctrl_c_finishes_the_game(java, tmp_path, unseen):
    variables = unseen | {"KARAT_REPORT": str(tmp_path / "report.json")}
    # A test runner in the background hands on a SIGINT that is ignored.
    command = ["env", "--default-signal=INT", *java, "ForEver"]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "running\n"
            process.send_signal(SIGINT)
            assert process.wait(PATIENCE_SECONDS) == 130
        finally:
            process.kill()
    assert '"hash"' in (tmp_path / "report.json").read_text()


def test_the_jars_hold_java_17_classes_notices_and_sources(jar):
    with zipfile.ZipFile(jar) as archive:
        assert int.from_bytes(archive.read("karat/Game.class")[6:8]) == 61
        assert {f"META-INF/{notice.name}" for notice in sdk.NOTICES} <= set(archive.namelist())
    with zipfile.ZipFile(jar.with_stem(f"{jar.stem}-sources")) as archive:
        assert {"karat/Game.kt", "karat/GameApi.kt"} <= set(archive.namelist())


def test_the_starter_names_this_version_and_compiler():
    script = (ROOT / "tools/karat/templates/kotlin/build.gradle.kts").read_text(encoding="utf-8")
    versions = re.findall(r"\d+\.\d+\.\d+", script)
    assert versions == [kotlin_tools.version(), sdk.current_api()["version"]]
