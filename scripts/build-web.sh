#!/usr/bin/env bash
# Builds the playground as a static web page in target/web, with the manual beside it. It needs
# `rustup target add wasm32-unknown-unknown`.
#
#     scripts/build-web.sh           small and fast, to publish. It needs Node.js too
#     scripts/build-web.sh --quick   large and slow, but built in a fraction of the time
set -euo pipefail
cd "$(dirname "$0")/.."

case "${1:-}" in
    "") profile=page folder=page snip=--snip ;;
    --quick) profile=dev folder=debug snip= ;;
    *) echo "usage: $0 [--quick]" >&2 && exit 2 ;;
esac
target=${CARGO_TARGET_DIR:-target}
source=crates/sinew-playground/web
module=$target/web/sinew_playground_bg.wasm
# The most that a visitor may have to download, gzipped, in bytes.
limit=2000000

# Even in a build for size, LLVM would inline large closures and iterators.
RUSTFLAGS="${RUSTFLAGS:-} -Ctarget-feature=+simd128 -Cllvm-args=-inlinehint-threshold=30" \
    cargo rustc --package sinew-playground --lib --crate-type cdylib --target wasm32-unknown-unknown --profile "$profile"
rm -rf "$target/web"
cargo run --quiet --manifest-path "$source/bind/Cargo.toml" --target-dir "$target/bind" -- \
    "$target/wasm32-unknown-unknown/$folder/sinew_playground.wasm" "$target/web" ${snip:+"$snip"}
cp "$source"/{index.html,page.js,host.js} "$target/web/"

if [ "$profile" = page ]; then
    [ -e bindings/js/node_modules/binaryen ] || npm ci --prefix bindings/js --no-audit --no-fund
    node --input-type=module --eval '
        import { readFileSync, writeFileSync } from "node:fs";
        import { arrange } from "./bindings/js/arrange.js";
        writeFileSync(process.argv[1], arrange(readFileSync(process.argv[1])));
    ' "$module"
    size=$(gzip --stdout "$target"/web/*.{html,js,wasm} | wc -c)
    echo "The download is $((size / 1000)) kB gzipped."
    ((size <= limit)) || { echo "That is more than $((limit / 1000)) kB." >&2 && exit 1; }
fi
echo "The page is in $target/web. To try it: python3 -m http.server --directory $target/web"
