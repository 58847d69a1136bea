name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux download needs a glibc as new as its builder's, so that is an older Ubuntu.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - name: Test, lint and build
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install -r requirements-dev.txt
          python -m pytest --quiet --numprocesses auto --dist worksteal
          python -m tools.package
          python -m tools.package.smoke
      - uses: actions/upload-artifact@v4
        with:
          name: midnight21-${{ runner.os }}
          path: dist/midnight21-*
          if-no-files-found: error
