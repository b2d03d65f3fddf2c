# shellcheck shell=bash
# What .ci/window and .ci/web share. They judge the playground by its pixels alone, and each defines:
#
#     screenshot FILE          saves what is on the screen as a PNG
#     press, move, release X Y work the pointer at a pixel
#     keys KEY...              presses keys together

crate='#ff00ff'
ball='#00ffff'
spider='#a892f0'
shots=${CARGO_TARGET_DIR:-target}/screenshots
scratch=$(mktemp -d)
mkdir -p "$shots"

# Ends what this script started in the background.
clean_up() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $1 (see $shots/failure.png)" >&2
    screenshot "$shots/failure.png"
    exit 1
}

# Installs those of these Debian packages that are missing.
need() {
    if ! dpkg -s "$@" >/dev/null 2>&1; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
    fi
}

# `eventually WHAT COMMAND...` waits for a command to succeed. The patience is for busy machines.
eventually() {
    local what=$1 deadline=$((SECONDS + 90))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "$what"
        sleep 0.2
    done
    echo "ok: $what"
}

# `sees COLOUR [CONDITION]` sets x and y to the middle of what has that colour and size to its width, and tests an
# arithmetic condition on them.
sees() {
    local box height
    screenshot "$scratch/now.png" || return 1
    box=$(convert "$scratch/now.png" -alpha off -fill black +opaque "$1" -format '%@' info: 2>/dev/null)
    IFS='x+' read -r size height x y <<<"$box"
    ((size > 0 && height > 0)) || return 1
    x=$((x + size / 2)) y=$((y + height / 2))
    ((${2:-1}))
}

# `stroke X0 Y0 X1 Y1` presses at one pixel and moves to another. It does not let go.
stroke() {
    press "$1" "$2"
    for part in 1 2 3 4; do
        move $(($1 + ($3 - $1) * part / 4)) $(($2 + ($4 - $2) * part / 4))
    done
}

drag_and_cut() {
    local from_x from_y floor
    eventually "the ball hangs" sees "$ball" "y < 400"
    eventually "the crate shows" sees "$crate"
    from_x=$x floor=$y
    stroke "$x" "$y" $((x + 4 * size)) $((y - size))
    eventually "a drag moves the crate" sees "$crate" "x > $from_x + 3 * size"
    release "$x" "$y"

    eventually "the ball still hangs" sees "$ball" "y < $floor - 2 * size"
    from_y=$y
    stroke $((x - 2 * size)) $((y - 2 * size)) $((x + 2 * size)) $((y - 3 * size / 2))
    release $((x + 2 * size)) $((y - 3 * size / 2))
    eventually "a swipe cuts the rope, and the ball falls" sees "$ball" "y > $from_y + 3 * size"
}

drop_spider() {
    ! sees "$spider" || fail "there is no spider yet"
    keys 7
    press 250 300
    release 250 300
    eventually "a click drops a spider" sees "$spider"
}

# `check_saved COMMAND FILE`
check_saved() {
    { grep -q '^# What .ci/window' "$2" && grep -q '^name = "spider1"' "$2"; } || fail "the file has the old and the new"
    "$1" run "$2" --seconds 0.1 || fail "the command runs the saved file"
}
