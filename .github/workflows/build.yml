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
  linux:
    runs-on: ubuntu-24.04
    # A Linux download needs a glibc as new as its builder's, so it is built on Debian 12.
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: midnight21-Linux
          path: dist/midnight21-*
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - name: Test and build
        shell: bash
        run: |
          python -m pip install -r requirements-dev.txt
          python -m pytest --quiet --numprocesses auto --dist worksteal
          python -m tools.package
          python -m tools.package.smoke
      - uses: actions/upload-artifact@v7
        with:
          name: midnight21-${{ runner.os }}
          path: dist/midnight21-*
          if-no-files-found: error

  versions:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Lowest packages
            python: "3.11"
            command: .ci/lowest --numprocesses auto --dist worksteal
          - name: Newest Python
            python: "3.14"
            command: ./check && ./check -m slow
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
      - run: ${{ matrix.command }}
