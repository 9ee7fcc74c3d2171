# For all Go in the repository. The standard set has go vet, staticcheck, errcheck and unused.
version: "2"
linters:
  default: standard
  enable:
    - gocritic
    - revive
    - unconvert
  exclusions:
    presets:
      # Such as a deferred Close.
      - std-error-handling
