name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, binary: sampan }
          - { os: macos-latest, target: aarch64-apple-darwin, binary: sampan }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, binary: sampan.exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: ${{ matrix.binary }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack the program with its manual page and completions
        run: |
          name="sampan-$GITHUB_REF_NAME-$TARGET"
          mkdir "$name"
          cp "target/$TARGET/release/$BINARY" README.md README.ko.md LICENSE "$name"
          "./$name/$BINARY" man > "$name/sampan.1"
          for shell in bash zsh fish powershell; do
            "./$name/$BINARY" completions "$shell" > "$name/completions.$shell"
          done
          tar czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
