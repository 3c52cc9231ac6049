# Publishes the site to GitHub Pages, and drafts a release with an archive for each system.
# Run it from the Actions tab, once Settings > Pages has "GitHub Actions" as its source.
name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  address:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}/
    steps:
      - id: pages
        uses: actions/configure-pages@v6

  build:
    needs: address
    strategy:
      matrix:
        include:
          # An old Ubuntu, so that the program asks for an old glibc. A container outlasts a runner.
          - { part: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { part: windows, runner: ubuntu-latest }
          - { part: macos, runner: macos-latest }
          - { part: web, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      ARCADE_ADDRESS: ${{ needs.address.outputs.site }}
    steps:
      - if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl gcc libc6-dev
          curl --proto '=https' -fsS https://sh.rustup.rs -o /tmp/rustup.sh
          sh /tmp/rustup.sh -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - if: matrix.part == 'windows'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64
          rustup target add x86_64-pc-windows-gnu
      - run: scripts/release dist/release ${{ matrix.part }}
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.part }}
          path: dist/release
          if-no-files-found: error
      - if: matrix.part == 'web'
        run: unzip -q dist/release/*-web.zip -d dist/site
      - if: matrix.part == 'web'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          name=$(basename ./*-web.zip -web.zip)
          version=${name#puzzle-arcade-}
          gh release create "v$version" --draft --target "$GITHUB_SHA" --title "Puzzle Arcade $version" "$name"-*
