# The toolchain for a web build, with Node. ./dev creates this environment on first use.
name: karat-web
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs
