name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library as new as the one that it was made with, so this is an old release.
          - { system: ubuntu-22.04, archive: tar.xz, trial: --window --old-processor }
          - { system: windows-2022, archive: zip }
          - { system: macos-15, archive: dmg }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install a display and an emulator
        if: runner.os == 'Linux'
        run: source .ci/common.sh && install_packages xvfb xdotool qemu-user
      - run: python -m pip install -e ".[dev]"
      - run: python -m pytest -n auto
      - run: python release/build.py
      - run: python -m release.trial dist/*.${{ matrix.archive }} ${{ matrix.trial }}
      - uses: actions/upload-artifact@v4
        with:
          name: beamwright-${{ runner.os }}
          path: dist/*.${{ matrix.archive }}
          compression-level: 0
          if-no-files-found: error
