# For the Kotlin SDK. ./dev creates this environment on first use.
name: karat-kotlin
channels:
  - conda-forge
  - nodefaults
dependencies:
  - kotlin=2.3
  - openjdk=21
  - ktlint=1.8
