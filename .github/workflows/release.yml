name: Test, build and release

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
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Get micromamba, for the Python that is frozen
        if: runner.os != 'macOS'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Get NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes

      - name: Check, test, build and play
        if: runner.os == 'Linux'
        run: |
          micromamba --version
          .ci/run
      - name: Play on Debian 11 and 13
        if: runner.os == 'Linux'
        run: sudo "$(command -v python)" build_scripts/check.py debian

      # These machines have no OpenGL 3.3, and the window's tests drive X11.
      - name: Test all but the window
        if: runner.os != 'Linux'
        run: python build_scripts/test.py -q --ignore=tests/ui --ignore=tests/end_to_end
      - name: Build and smoke-test
        if: runner.os != 'Linux'
        run: |
          python build_scripts/build.py
          python build_scripts/check.py download

      - uses: actions/upload-artifact@v4
        with:
          name: rookery-${{ matrix.os }}
          path: dist/rookery-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check ./*.sha256
          # The pattern matches nothing, and so fails, if the tag is not the game's version.
          gh release create "$GITHUB_REF_NAME" --generate-notes ./rookery-"${GITHUB_REF_NAME#v}"-*
