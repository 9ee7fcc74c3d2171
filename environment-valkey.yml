# For the tests and the benchmark of `karat serve`. ./dev creates this environment on first use.
name: karat-valkey
channels:
  - conda-forge
  - nodefaults
dependencies:
  - valkey-server=9
