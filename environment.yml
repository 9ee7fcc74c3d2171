# The toolchain and libraries for a native build. ./dev creates this environment on first use.
name: karat
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - clangxx=22.1
  - clang-tools=22.1
  - python-clang=22.1
  - lld=22.1
  - compiler-rt=22.1
  - libstdcxx-devel_linux-64
  - sysroot_linux-64=2.28
  - python=3.12
  - cmake>=3.28
  - ninja
  - ccache
  - pkg-config
  - shaderc
  # Engine
  - sdl3=3.4
  - wgpu-native=27.0.4
  - webgpu-headers=0.0.0.2024.11.12.bac5208
  - libvulkan-loader
  - mesa-lavapipe
  - freetype=2.14
  - fribidi=1
  - font-ttf-ubuntu
  - glm=1.0
  - spdlog=1.17
  - taskflow=4.0
  - nlohmann_json=3.12
  - xxhash=0.8
  - libzip=1
  - tomlplusplus=3
  - pugixml=1
  - zlib=1
  - zstd=1
  # SDKs and the karat command
  - cli11=2
  - lua=5.4
  - numpy
  - patchelf
  - pip
  - wheel
  # Tests, benchmarks and linters
  - gtest=1.18
  - entt=3.16
  - pytest
  - pillow
  - ruff=0.16
  - mypy=1.20
  - shellcheck
  - lua-language-server=3
