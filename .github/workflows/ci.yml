name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    # PowerShell would swallow the `--` of `npm test -- soak`.
    shell: bash

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - name: Install a screen, and let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth xdotool openbox webkit2gtk-driver libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci --ignore-scripts
      - run: npm run check
      - run: npm test
      - run: npm test -- soak
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v7
        with:
          name: parlour-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
      - name: Keep what the failed tests saw
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results-${{ runner.os }}
          path: test-results
