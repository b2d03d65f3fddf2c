#!/usr/bin/env bash
# Builds the playground as a static web page in target/web. Needs `rustup target add wasm32-unknown-unknown`.
#
#     scripts/build-web.sh           optimised, to publish
#     scripts/build-web.sh --quick   large and slow, but built in a fraction of the time
set -euo pipefail
cd "$(dirname "$0")/.."

case "${1:-}" in
    "") profile=release folder=release ;;
    --quick) profile=dev folder=debug ;;
    *) echo "usage: $0 [--quick]" >&2 && exit 2 ;;
esac
target=${CARGO_TARGET_DIR:-target}
web=crates/sinew-playground/web

RUSTFLAGS="${RUSTFLAGS:-} -Ctarget-feature=+simd128" cargo rustc --package sinew-playground --lib --crate-type cdylib \
    --target wasm32-unknown-unknown --profile "$profile"
cargo run --quiet --manifest-path "$web/bind/Cargo.toml" --target-dir "$target/bind" -- \
    "$target/wasm32-unknown-unknown/$folder/sinew_playground.wasm" "$target/web"
cp "$web/index.html" "$target/web/"
echo "The page is in $target/web. To try it: python3 -m http.server --directory $target/web"
