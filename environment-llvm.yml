# llvm-cov, for the compiler in environment.yml. ./dev creates this environment on first use.
name: karat-llvm
channels:
  - conda-forge
  - nodefaults
dependencies:
  - llvm-tools=22.1
