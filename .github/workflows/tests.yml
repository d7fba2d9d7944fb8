# An install and the tests, on each system. `.ci/run` has the other checks.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      SCRIPTS: ${{ startsWith(matrix.os, 'windows') && '.venv/Scripts' || '.venv/bin' }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m venv .venv
      # The test libraries would hide a dependency that srmkit forgot to declare.
      - name: Install and use srmkit alone
        run: |
          "$SCRIPTS/pip" install -q .
          echo -3.0877 | "$SCRIPTS/srmkit" quiz poisson-exposure --seed 3 | grep "1 of 1 answer"
          "$SCRIPTS/srmkit" export glm --format pdf --versions 4 --out "$RUNNER_TEMP/week 3"
      - name: Test
        run: |
          "$SCRIPTS/pip" install -q ".[test]"
          "$SCRIPTS/pytest" -n auto
