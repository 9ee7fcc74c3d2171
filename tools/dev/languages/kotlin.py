"""Kotlin, which also serves Java."""

import os
import re
from pathlib import Path

from dev import cached, coverage_kotlin, environments, kotlin_sdk, kotlin_tools, sdk
from dev.files import project_files
from dev.language import Sdk
from dev.paths import CACHE, ROOT
from dev.process import announce, run
from dev.servers import lobby_service

TESTS = ROOT / "tests" / "kotlin"
MANUAL = ROOT / "docs" / "kotlin.md"


def _toolchain() -> dict[str, str]:
    variables = sdk.toolchain_variables("gradle")
    trust = kotlin_tools.trust_options()
    # Without these, each build would leave two daemons running.
    alone = ["-Dorg.gradle.daemon=false", "-Dkotlin.compiler.execution.strategy=in-process"]
    alone += ["-Dorg.gradle.project.kotlin.compiler.execution.strategy=in-process"]
    return variables | {
        "JAVA_HOME": str(environments.ensure("gradle") / "lib" / "jvm"),
        "GRADLE_USER_HOME": str(CACHE / "gradle"),
        "GRADLE_OPTS": " ".join([*alone, *trust]),
        "MAVEN_OPTS": " ".join([*kotlin_tools.SHORT_LIVED, *trust]),
    }


def _manual_sources() -> dict[str, str]:
    """The page's Kotlin is one program. Its second block has the types; the rest is `main`."""
    page = MANUAL.read_text(encoding="utf-8")
    first, types, *steps = re.findall(r"```kotlin\n(.*?)```", page, re.DOTALL)
    imports, _, opening = first.partition("\n\n")
    body = "\n".join([opening, *steps])
    (java,) = re.findall(r"```java\n(.*?)```", page, re.DOTALL)
    return {
        "Manual.kt": f"package manual\n{imports}\n{types}\nfun main() {{\n{body}}}\n",
        "Main.java": f"package manual;\n{java}",
    }


@lobby_service()
def _run_tests(first_classes: list[Path], jvm_options: list[str]) -> Path:
    """Returns the folder of their classes."""
    libraries = kotlin_tools.fetched(kotlin_tools.JUNIT)
    libraries.append(kotlin_tools.library("kotlinx-coroutines-core-jvm"))
    libraries += map(kotlin_tools.library, ("kotlin-test", "kotlin-test-junit5"))
    manual = _manual_sources()
    sources = sorted([*TESTS.glob("*.kt"), *TESTS.glob("*.java")])

    def make(folder: Path) -> None:
        announce("Compiling the Kotlin tests")
        sdk.write_files(folder, manual)
        every = [*sources, *(folder / name for name in manual)]
        jars = [kotlin_sdk.jars()[0], *libraries]
        in_java = [file for file in every if file.suffix == ".java"]
        kotlin_tools.kotlinc(
            [file for file in every if file not in in_java], jars, folder / "classes"
        )
        kotlin_tools.javac(in_java, [*jars, folder / "classes"], folder / "classes")

    inputs: list[cached.Input] = [kotlin_sdk.compiled().name, kotlin_tools.JUNIT, *manual.values()]
    classes = cached.folder("kotlin-tests", [*inputs, *sources], make) / "classes"
    # The JVM then checks each use of JNI.
    options = [*kotlin_tools.SHORT_LIVED, "-Xcheck:jni", *jvm_options]
    launcher = "org.junit.platform.console.ConsoleLauncher"
    command = kotlin_sdk.java_command([*first_classes, classes, *libraries], launcher, *options)
    report = ["--disable-banner", "--details=summary", "--fail-if-no-tests"]
    settings = {"KARAT_HEADLESS": "1", "KARAT_AUDIO": "null", "KARAT_RENDERER": "null"}
    run(*command, "execute", *report, f"--scan-class-path={classes}", env=settings)
    return classes


def _test() -> None:
    _run_tests([], [])


def _ktlint(fix: bool) -> None:
    settings = kotlin_sdk.FOLDER / "ktlint.editorconfig"
    files = project_files(".kt", ".kts")
    inputs: list[cached.Input] = [kotlin_tools.ENVIRONMENT, settings]
    inputs += [part for file in files for part in (os.fspath(file), ROOT / file)]
    if fix:
        kotlin_tools.ktlint(files, settings, fix)
    else:
        cached.check("ktlint", inputs, lambda: kotlin_tools.ktlint(files, settings, fix))


LANGUAGE = sdk.language(
    "kotlin",
    Sdk(kotlin_sdk.program, kotlin_sdk.package, _toolchain),
    _test,
    {"ktlint": _ktlint},
    coverage=lambda folder: coverage_kotlin.measure(_run_tests, folder),
)
