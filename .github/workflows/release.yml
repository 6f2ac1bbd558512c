# A tag such as v2.0.0 publishes a release. Started by hand, it builds the same files and keeps them as artifacts.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"

jobs:
  source:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          version=$(python3 -c "import game; print(game.__version__)")
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but game/__init__.py says $version."
            exit 1
          fi
      - uses: astral-sh/setup-uv@v10.0.1
      - run: uv build --sdist
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist/*.tar.gz
          if-no-files-found: error

  executable:
    needs: source
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04, toolchain: portable, checks: smoke }
          - { system: windows-x86_64, runner: windows-2025, toolchain: native, checks: commands window }
          - { system: macos-arm64, runner: macos-15, toolchain: native, checks: commands window }
          - { system: macos-x86_64, runner: macos-15-intel, toolchain: native, checks: commands window }
    name: executable (${{ matrix.system }})
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v10.0.1
      - if: matrix.toolchain == 'portable'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Lint and test, with a virtual screen
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: uv run pytest
      - name: Build
        run: uv run tools/build_executable.py ${{ matrix.toolchain }}
      - name: Try the commands, and play in a window
        run: uv run tools/release_check.py ${{ matrix.checks }}
      # An artifact forgets links, and that a file may be run. An archive does not.
      - name: Archive
        env:
          ARCHIVE: archives/oddboard-${{ matrix.system }}
        run: |
          mkdir archives
          case $RUNNER_OS in
            Linux) tar --create --gzip --file "$ARCHIVE.tar.gz" --directory dist oddboard oddboard-licences.txt ;;
            macOS) ditto -c -k dist "$ARCHIVE.zip" ;;
            Windows) python -m zipfile --create "$ARCHIVE.zip" dist/* ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: executable-${{ matrix.system }}
          path: archives/*
          if-no-files-found: error

  wheels:
    needs: source
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Its options are in pyproject.toml.
      - uses: pypa/cibuildwheel@v4.2.0
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.runner }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [executable, wheels]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: Publish the files with their checksums
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum oddboard* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Oddboard ${GITHUB_REF_NAME#v}" --generate-notes ./*
