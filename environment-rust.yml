# For the Rust SDK. ./dev creates this environment on first use.
name: karat-rust
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.95
  - pkg-config
