# For the C# SDK. ./dev creates this environment on first use.
name: karat-csharp
channels:
  - conda-forge
  - nodefaults
dependencies:
  - dotnet-sdk=10.0
