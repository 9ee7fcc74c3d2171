# For the Go SDK. ./dev creates this environment on first use.
name: karat-go
channels:
  - conda-forge
  - nodefaults
dependencies:
  - go=1.26
  - golangci-lint=2.12
