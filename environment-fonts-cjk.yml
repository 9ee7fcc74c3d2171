# Chinese and Japanese for the gallery and the tests, where Debian's far smaller font is not to be had.
name: karat-fonts-cjk
channels:
  - conda-forge
  - nodefaults
dependencies:
  - font-ttf-noto-cjk
