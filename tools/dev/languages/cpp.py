"""C++. Its tests and linters are the engine's own."""

from dev.build import build
from dev.language import Language

LANGUAGE = Language(example=lambda name: [build(name) / name])
