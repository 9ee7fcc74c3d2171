"""The coverage of Kotlin, from JaCoCo."""

import zipfile
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from dev import kotlin_sdk, kotlin_tools
from dev.covered_lines import CoveredLines
from dev.process import output

JACOCO = "0.8.16"
# In a class file: the bytes that follow each tag of the constant pool, other than a text's.
_TEXT, _LONG, _DOUBLE = 1, 5, 6
_SIZES = {
    **dict.fromkeys((7, 8, 16, 19, 20), 2),
    **dict.fromkeys((3, 4, 9, 10, 11, 12, 17, 18), 4),
    15: 3,
    _LONG: 8,
    _DOUBLE: 8,
}
_SYNTHETIC_IN_HIGH_BYTE = 0x10


def _jars(artifact: str) -> list[Path]:
    return kotlin_tools.fetched(f"org.jacoco:org.jacoco.{artifact}:{JACOCO}")


def _not_synthetic(class_file: bytes) -> bytearray:
    """Clears that bit of the class's flags, which follow its constant pool."""
    left, at = int.from_bytes(class_file[8:10]) - 1, 10
    while left > 0:
        tag = class_file[at]
        size = 2 + int.from_bytes(class_file[at + 1 : at + 3]) if tag == _TEXT else _SIZES[tag]
        at += 1 + size
        left -= 2 if tag in (_LONG, _DOUBLE) else 1
    changed = bytearray(class_file)
    changed[at] &= ~_SYNTHETIC_IN_HIGH_BYTE
    return changed


def _unpack_sdk(to: Path) -> None:
    """JaCoCo ignores synthetic classes, and Kotlin makes one of each @JvmMultifileClass file."""
    with zipfile.ZipFile(kotlin_sdk.jars()[0]) as archive:
        archive.extractall(to)
    for part in to.rglob("*__*Kt.class"):
        part.write_bytes(_not_synthetic(part.read_bytes()))


def _read_report(report: Path) -> CoveredLines:
    return {
        kotlin_sdk.FOLDER / "src" / package.attrib["name"] / source.attrib["name"]: {
            int(line.attrib["nr"]): line.attrib["ci"] != "0" for line in source.findall("line")
        }
        for package in ElementTree.parse(report).findall("package")
        for source in package.findall("sourcefile")
    }


def measure(test: Callable[[list[Path], list[str]], Path], folder: Path) -> CoveredLines:
    """`test` takes the start of a class path and the JVM's options, and returns its classes."""
    copy = folder / "sdk"
    _unpack_sdk(copy)
    (wrapper,) = _jars("agent")
    with zipfile.ZipFile(wrapper) as archive:
        agent = archive.extract("jacocoagent.jar", folder)
    counts, report = folder / "jacoco.exec", folder / "jacoco.xml"
    settings = f"destfile={counts},excludes=org.*:kotlin.*:kotlinx.*:sun.*"
    tests = test([copy], [f"-javaagent:{agent}={settings}"])

    # An inline function runs in the classes that call it.
    classes = [f"--classfiles={each}" for each in (copy, tests)]
    jvm = [*kotlin_tools.SHORT_LIVED, "-cp", kotlin_tools.class_path(_jars("cli"))]
    main = "org.jacoco.cli.internal.Main"
    output(kotlin_tools.java(), *jvm, main, "report", counts, *classes, f"--xml={report}")
    return _read_report(report)
