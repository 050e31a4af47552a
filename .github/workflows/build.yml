name: Build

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
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Run every check, and package
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and package
        if: runner.os != 'Linux'
        run: mvn -B -ntp -Pdist verify
      # An uploaded folder would lose its executable bits.
      - name: Archive the app
        run: tar -czf "motionlab-$RUNNER_OS.tar.gz" -C target/dist .
      - uses: actions/upload-artifact@v4
        with:
          name: motionlab-${{ runner.os }}
          path: motionlab-*.tar.gz
