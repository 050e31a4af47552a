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
        include:
          - os: ubuntu-24.04
            packages: target/dist/*.deb
          - os: windows-latest
            packages: |
              target/dist/*.zip
              target/dist/*.msi
          - os: macos-latest
            packages: target/dist/*.dmg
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
      - name: Install micromamba, which fetches the Windows JDK
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Run every check, and package
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test, and build the installer
        if: runner.os != 'Linux'
        run: mvn -B -ntp -Pdist -Dinstaller=true verify
      - uses: actions/upload-artifact@v4
        with:
          name: motionlab-${{ runner.os }}
          path: |
            target/motionlab.jar
            ${{ matrix.packages }}
          if-no-files-found: error
