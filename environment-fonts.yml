# Fonts for other scripts, which the gallery and the tests of text use. ./dev installs them on first use.
name: karat-fonts
channels:
  - conda-forge
  - nodefaults
dependencies:
  - font-ttf-noto
