# For the tests of the Kotlin SDK's package. ./dev creates this environment on first use.
name: karat-gradle
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gradle=9.3
  - maven=3.9
  - openjdk=21
