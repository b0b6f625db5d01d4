# Builds an archive and a .vsix on each platform, since cgo needs that platform's C compiler.
# A tag such as v1.2.3 also drafts a release with them.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix: # cmd/platforms lists the same platforms
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the version comes from the tags
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install make
        if: runner.os == 'Windows'
        run: command -v make || choco install make --yes --no-progress
      - name: Take the version from the tag
        if: github.ref_type == 'tag'
        run: |
          echo "VERSION=$GITHUB_REF_NAME" >> "$GITHUB_ENV"
          npm --prefix editors/vscode pkg set "version=${GITHUB_REF_NAME#v}"
      - run: make package
      - name: Find a broken call with the packed binary
        run: |
          cp -R testdata/sample dist/*.tar.gz "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          tar -xzf lintel-*.tar.gz --strip-components 1
          cd sample
          git init --quiet
          git add --all
          git -c user.name=release -c user.email=release@example.com commit --quiet --message Sample
          ../lintel check
          perl -pi -e 's/func Owed\(/func Owed(region string, /' tax/tax.go
          ../lintel check > ../findings.txt || [ $? -eq 1 ]
          grep ripple-broken ../findings.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- lintel-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- lintel-* SHA256SUMS
