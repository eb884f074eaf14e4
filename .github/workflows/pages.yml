name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The runner is not root, and its Ubuntu has Firefox and Chromium only as snaps. In a Debian
    # container .ci/run installs all three browser engines itself, and fails if it cannot.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Find the site's address
        env:
          SITE_URL: ${{ vars.SITE_URL }}
        run: echo "STONE_GAME_SITE_URL=${SITE_URL:-$(node tools/pages-address.js "$GITHUB_REPOSITORY")}" >> "$GITHUB_ENV"
      - name: Build and test
        # The runner's user owns the checkout and $HOME, which Git and Firefox refuse to root.
        run: |
          export HOME=/root
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: downloads
          if-no-files-found: error
          path: |
            dist/site/stone-game.zip
            dist/site/stone-game-tutorial.zip
            dist/site/stone-game-iv.tgz
            dist/site/stone-game-python.zip
            dist/site/stone-game-cpp-1.zip
            dist/site/stone-game-cpp-2.zip

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - name: Attach the downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was made on GitHub's page is there already.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
