# The checks, on the oldest and the newest Python that Commish supports.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt

      - name: Lint, test, and run the demo from a wheel
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Install
        if: runner.os != 'Linux'
        run: python -m pip install --constraint constraints.txt --editable ".[dev]"

      - name: Test
        if: runner.os != 'Linux'
        run: python -m pytest --numprocesses auto --dist worksteal
        env:
          PYTHONUTF8: "1" # Commish names its encodings, but the tests count on this default
