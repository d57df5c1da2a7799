name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux app needs the glibc that it was built on, or a later one, so Ubuntu is not the latest.
        # A macOS app is for one processor, so there is a job for each.
        os: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo python3 -B -c "import system_libraries as s; s.ensure(qt=True, window=True, venv=False)"
        working-directory: packaging
      - run: python packaging/bootstrap.py test
      - run: python packaging/bootstrap.py wheel
      - name: Build the stand-alone app, unpack it, and do the main job with it
        run: python packaging/bootstrap.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: Fordwright-${{ runner.os }}-${{ runner.arch }}
          path: dist/Fordwright-*-*-*.*
