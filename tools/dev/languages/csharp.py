"""C#."""

from dev import coverage_csharp, csharp_build, csharp_lint, sdk
from dev.language import Sdk
from dev.process import pytest
from dev.servers import lobby_service


@lobby_service()
def _test() -> None:
    pytest("tests/csharp")


LANGUAGE = sdk.language(
    "csharp",
    Sdk(csharp_build.program, csharp_build.package, csharp_build.toolchain),
    _test,
    {"csharp": csharp_lint.check},
    coverage=lambda folder: coverage_csharp.measure(_test, folder),
)
