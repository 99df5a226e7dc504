name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.x"] # the oldest and the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Render a Chinese report in every format
        run: python run.py init "实验 一" --lang zh && python run.py render "实验 一" --to pdf --to html --to docx
        shell: bash
      - name: Run the tests
        run: python run.py test -q -m "slow or not slow"
        env:
          CI: "" # so that the tests of outside reference data, which is not here, skip
