name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_INCREMENTAL: 0
  CARGO_PROFILE_DEV_DEBUG: "false"

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Every check, on Linux
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - name: Install what the window and the other platforms need
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            shellcheck qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
            xvfb xdotool imagemagick libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxkbcommon-x11-0 \
            cmake valgrind libsdl2-dev
      - run: .ci/run

  others:
    name: Tests and the same bits, on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.symlinks false
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: cargo test --workspace --locked
      - name: Compare the replay's hash with the recorded one
        run: cargo run --locked --package sinew-replay | diff .ci/replay/hash -
