# On a tag such as v1.1.0: attaches the packages to its release, and publishes the game on GitHub Pages.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      matrix:
        system: [linux, windows, web]
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.system == 'web'
        with:
          init-shell: none
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.system }}
          path: build/packages/*bastide*.*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        if: matrix.system == 'web'
        with:
          path: build/packages/web

  attach:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: pages
