# For tools that come from npm. ./dev creates this environment on first use.
name: karat-node
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24
