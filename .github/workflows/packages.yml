# Builds and tests on all three systems. A tag such as v0.2.0 also makes a release, with the packages attached.
name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    env:
      CI: '' # .ci/run is where warnings are errors, with the compiler that it was tried on
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - run: ./dev archive
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: |
            build/nimscope_*.deb
            build/nimscope-*.tar.gz
          if-no-files-found: error

  fonts:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./dev fonts
      - uses: actions/upload-artifact@v4
        with:
          name: fonts
          path: build/fonts

  windows:
    needs: fonts
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: fonts
          path: build/fonts
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p gmp:p highway:p lua54:p boost:p nlohmann-json:p md4c:p xxhash:p gtest:p
            python:p qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
      - run: cmake --preset release -G Ninja -DNIMSCOPE_FONTS="$(cygpath -m "$PWD/build/fonts")"
      - run: cmake --build build -j 3
      - run: QT_QPA_FONTDIR="$(cygpath -m "$PWD/build/fonts")" ctest --test-dir build -j 3 --output-on-failure -LE docs
      - run: cpack --config build/CPackConfig.cmake -B build
      - name: Run the package with nothing of MSYS2 on the path
        shell: pwsh
        run: |
          Expand-Archive (Get-Item build/nimscope-*.zip) unpacked
          $folder = Get-Item unpacked/*
          $env:Path = "$env:SystemRoot\System32"
          & "$folder/nimscope.exe" "wythoff: 15 11" --export grid.png --lang zh_CN | Out-Default
          if ($LASTEXITCODE -ne 0) { exit 1 }
          & "$folder/nimscope-cli.exe" solve "nim: 3 4 5"
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: build/nimscope-*.zip
          if-no-files-found: error

  macos:
    needs: fonts
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: fonts
          path: build/fonts
      - run: >-
          brew install cmake ninja pkgconf gmp highway lua@5.4 libcsv boost nlohmann-json md4c xxhash googletest
          qtbase qtcharts qtsvg qttools qttranslations
      - run: >-
          cmake --preset release -G Ninja -DCMAKE_PREFIX_PATH="$(brew --prefix lua@5.4)"
          -DNIMSCOPE_FONTS="$PWD/build/fonts"
      - run: cmake --build build -j 3
      - run: ctest --test-dir build -j 3 --output-on-failure
      - run: cpack --config build/CPackConfig.cmake -B build
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: build/nimscope-*.dmg
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
