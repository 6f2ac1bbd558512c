name: Executables

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-latest, toolchain: portable }
          - { name: windows-x86_64, runner: windows-latest, toolchain: native }
          - { name: macos-arm64, runner: macos-latest, toolchain: native }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v6
      - if: matrix.toolchain == 'portable'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build, and fail if a kernel is not compiled
        run: uv run tools/build_executable.py ${{ matrix.toolchain }}
      - name: Try the commands
        run: uv run tools/release_check.py commands
      # An artifact forgets that a file may be run, and an archive does not.
      - name: Archive
        run: |
          if [[ $RUNNER_OS == Windows ]]; then format=zip; else format=gztar; fi
          python -c "import shutil; shutil.make_archive('archives/oddboard-${{ matrix.name }}', '$format', 'dist')"
      - uses: actions/upload-artifact@v4
        with:
          name: oddboard-${{ matrix.name }}
          path: archives/*
          if-no-files-found: error
