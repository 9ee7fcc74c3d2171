# Emscripten's optimiser. The one that environment-web.yml brings is too old for that Emscripten.
name: karat-binaryen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
