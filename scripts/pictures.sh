#!/usr/bin/env bash
# Makes the pictures in docs/pictures again. That of the playground's window needs xvfb-run, xdotool and ImageMagick.
#
#     scripts/pictures.sh [PROFILE]    with cargo's release profile, unless another is named
set -euo pipefail
cd "$(dirname "$0")/.."

profile=${1:-release}
cargo build --profile "$profile" --package sinew-cli --features play
sinew=${CARGO_TARGET_DIR:-target}/$profile/sinew
out=docs/pictures

# `still SCENE SECONDS NAME`
still() { "$sinew" run "scenes/$1.toml" --seconds "$2" --size 720 -o "$out/$3.png"; }

"$sinew" run scenes/showcase.toml --size 800 -o $out/showcase.gif
still rope-bridge 3 ropes
still soft-pile 4 soft-bodies
still jelly-blocks 6 solids
still cave 3 crawlers
still pool 4 rigid-bodies
still pulley-block 4 beads
still faces 3 textures
still clay-crash 3 clay
still orb-web 5 web
still planet 5 fields
still craters 7 carving
cargo run --profile "$profile" --package sinew-draw --example first_game -- $out/first-game.gif

# Selects the square jelly, and waits for the remark to go.
# shellcheck disable=SC2016
env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args "-screen 0 1200x800x24" bash -c '
    "$1" play scenes/showcase.toml &
    trap "kill $!" EXIT
    xdotool search --sync --onlyvisible --name Sinew windowfocus --sync sleep 5 key s
    xdotool sleep 2 mousemove 626 352 sleep 1 click 1 sleep 9
    import -silent -window root -resize 900 -strip +dither -colors 128 "$2"
' - "$sinew" $out/playground.png
