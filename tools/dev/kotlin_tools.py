"""The Kotlin toolchain: its compilers, its linter and the test framework."""

import os
from collections.abc import Sequence
from pathlib import Path

from dev import cached, environments, sdk
from dev.paths import CACHE, ROOT
from dev.process import announce, output, run

ENVIRONMENT = ROOT / "environment-kotlin.yml"
JAVA_RELEASE = "17"
JUNIT = "org.junit.platform:junit-platform-console-standalone:6.1.3"
# A tool ends before the optimising compiler or a parallel collector would pay for themselves.
SHORT_LIVED = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
# The toolchain's JDK has a list of its own, which lacks what this machine has been told to trust.
_SYSTEM_CERTIFICATES = (Path("/etc/ssl/certs/java/cacerts"), Path("/etc/pki/java/cacerts"))


def _prefix() -> Path:
    return environments.ensure("kotlin")


def java_home() -> Path:
    return _prefix() / "lib" / "jvm"


def java() -> Path:
    return java_home() / "bin" / "java"


def library(name: str) -> Path:
    """A JAR that comes with the compiler."""
    return _prefix() / "libexec" / "kotlin" / "lib" / f"{name}.jar"


def version() -> str:
    return next((_prefix() / "conda-meta").glob("kotlin-[0-9]*")).name.split("-")[1]


def class_path(jars: Sequence[Path]) -> str:
    return os.pathsep.join(map(str, jars))


def trust_options() -> list[str]:
    stores = [store for store in _SYSTEM_CERTIFICATES if store.exists()]
    return [f"-Djavax.net.ssl.trustStore={store}" for store in stores[:1]]


def quick_start(archive: Path) -> list[str]:
    """Options with which a program's first run saves its loaded classes for the later ones."""
    return ["-XX:+AutoCreateSharedArchive", f"-XX:SharedArchiveFile={archive}", "-Xlog:disable"]


def _compiler(*options: str) -> list[str | Path]:
    jvm = [
        *SHORT_LIVED,
        *quick_start(CACHE / "kotlinc.jsa"),
        "-Xms512m",
        "-Xmx2g",
        "-Xss4m",
        *options,
    ]
    main = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"
    return [java(), *jvm, "-cp", library("kotlin-compiler"), main]


def kotlinc(sources: Sequence[Path], jars: Sequence[Path], to: Path, *options: str) -> None:
    """Compiles into a folder or a JAR. Any warning fails."""
    settings = ["-Werror", f"-Xjdk-release={JAVA_RELEASE}", "-no-stdlib", "-no-reflect"]
    # Each invokedynamic costs a game some start-up time.
    settings += ["-Xlambdas=class", "-Xsam-conversions=class", "-Xstring-concat=inline"]
    settings += ["-Xdisable-default-scripting-plugin"]
    libraries = class_path([*jars, library("kotlin-stdlib")])
    # One at a time, since the compiler may write its archive as it ends.
    with cached.alone_in(CACHE / "results" / "kotlinc"):
        run(*_compiler(), *settings, *options, "-cp", libraries, "-d", to, *sources)


def javac(sources: Sequence[Path], jars: Sequence[Path], to: Path) -> None:
    """Compiles into a folder. Any warning fails."""
    jvm = (f"-J{option}" for option in SHORT_LIVED)
    settings = ["-Xlint:all", "-Werror", "--release", JAVA_RELEASE, "-encoding", "UTF-8"]
    libraries = class_path([*jars, library("kotlin-stdlib"), library("annotations-13.0")])
    run(java_home() / "bin" / "javac", *jvm, *settings, "-cp", libraries, "-d", to, *sources)


def ktlint(files: Sequence[Path], settings: Path, fix: bool) -> None:
    jar = _prefix() / "libexec" / "ktlint" / "ktlint-cli-all.jar"
    options = [f"--editorconfig={settings}", "--relative", *(["--format"] if fix else [])]
    run(java(), *SHORT_LIVED, "-jar", jar, *options, *files)


def fetched(artifact: str) -> list[Path]:
    """A JAR and those that it needs. A Kotlin script fetches them, so the tests need no Maven."""

    def fetch(folder: Path) -> None:
        announce(f"Fetching {artifact}")
        script = folder / "fetch.main.kts"
        sdk.write_files(folder, {script.name: f'@file:DependsOn("{artifact}")\n'})
        with cached.alone_in(CACHE / "results" / "kotlinc"):
            output(*_compiler(*trust_options(), f"-Duser.home={folder}"), "-script", script)

    home = cached.folder(f"maven-{artifact.split(':')[1]}", [artifact], fetch)
    return sorted((home / ".m2").rglob("*.jar"))
