#!/usr/bin/env bash
# Measures falling-block games side by side with xprobe, on a private Xvfb display.
#
# Usage: compare.sh PROGRAM-FOLDER [GAME...]
#   RUNS=3 TRIALS=20 CPU_SECONDS=3    launches per game; move presses and CPU window per launch
#   KEEP=DIR                          keep raw output, logs and screenshots there
#
# Every launch has default settings (a fresh HOME), warm caches and a silent sound driver.
# Figures are medians over the launches; latency percentiles pool the presses of all launches.
# shellcheck disable=SC2317 # The game_ functions are called by name.
set -euo pipefail

programs=$1
shift

# ---- To add a game, write one more game_NAME function. The options are described in main.cpp.

game_ninewell() {  # NAME MODE CONFIG SIZE
    mkdir -p "$tmp/$1"
    rm -rf "$tmp/$1/replays"
    echo "<ninewell>$3</ninewell>" >"$tmp/$1/config.xml"
    probe --setup 'wait:1500' --fresh 'space wait:400' --pause 'Escape wait:2500' --region .35,0,.3,.7 -- \
        "$programs/ninewell" --home "$tmp/$1" --size "$4" play "$2" --no-countdown
}
game_marathon() { game_ninewell marathon marathon '' 960x720; }
game_no_music() { game_ninewell no_music marathon '<sound><music>0</music></sound>' 960x720; }
game_small() { game_ninewell small marathon '' 640x480; }
game_classic() { game_ninewell classic classic '' 960x720; }
game_ltris() {  # the menu starts on "Demo"; the second click changes that to "Classic"
    probe --setup 'wait:500 click:.25,.558 wait:100 click:.25,.68 click:.25,.469 wait:1200' \
          --pause 'p wait:300' --region .1,0,.32,.7 -- /usr/games/ltris  # region omits the pulsing ghost
}
game_quadrapassel() {  # started with the mouse: 40.2 crashes on Return or Ctrl+N at its first screen
    probe --setup 'wait:300 click:.83,.875 wait:100 click:.03,.5 wait:500' \
          --pause 'Pause wait:700' --region .11,.1,.45,.88 -- /usr/games/quadrapassel
}

# ---- The rest is the same for every game.

(($#)) || set -- marathon no_music small classic ltris quadrapassel
for game; do
    declare -F "game_$game" >/dev/null || { echo "unknown game: $game" >&2; exit 1; }
done

tmp=$(mktemp -d)
out=${KEEP:-$tmp/out}
started=()
cleanup() {
    for ((i = ${#started[@]} - 1; i >= 0; i--)); do
        { kill "${started[i]}" && wait "${started[i]}"; } 2>/dev/null || true
    done
    rm -rf "$tmp"
}
trap cleanup EXIT
trap 'exit 130' INT TERM
await() {
    for _ in {1..100}; do "$@" && return; sleep 0.1; done
    echo "gave up waiting for: $*" >&2
    exit 1
}
mkdir -p "$out" "$tmp/home"
mkdir -m 700 "$tmp/run"

unset WAYLAND_DISPLAY SESSION_MANAGER XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
export HOME=$tmp/home XDG_CACHE_HOME=$tmp/cache XDG_RUNTIME_DIR=$tmp/run LC_ALL=C.UTF-8
export DBUS_SESSION_BUS_ADDRESS=unix:path=$tmp/run/bus GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1
export SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null CANBERRA_DRIVER=null

for n in {71..79} none; do [[ -e /tmp/.X$n-lock || -e /tmp/.X11-unix/X$n ]] || break; done
[[ $n != none ]] || { echo "displays :71 to :79 are all in use" >&2; exit 1; }
export DISPLAY=:$n
Xvfb "$DISPLAY" -screen 0 1280x1024x24 -nolisten tcp -noreset -displayfd 3 3>"$tmp/ready" &>"$out/xvfb.log" &
server=$!
started+=($!)
await test -s "$tmp/ready"
dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS" &>"$out/dbus.log" &
started+=($!)
openbox &>"$out/openbox.log" &
started+=($!)
has_window_manager() { [[ $(xprop -root _NET_SUPPORTING_WM_CHECK) == *'window id'* ]]; }
await has_window_manager
await test -S "$tmp/run/bus"

probe() {
    HOME=$(mktemp -d -p "$tmp") "$programs/xprobe" --trials "${TRIALS:-20}" --seconds "${CPU_SECONDS:-3}" \
        --timeout 200 --server-pid "$server" "${extra[@]}" "$@"
}
values() { sed -n "s/^$1=//p" "$out/$game.txt" | tr , '\n'; }
total() { values "$1" | awk '{ s += $1 } END { print s + 0 }'; }
percentile() {
    values "$1" | sort -g | awk -v p="$2" '{ v[NR] = $1 }
        END { x = v[int((NR * p + 99) / 100)]; if (!NR) print "-"; else if (x == "inf") print x; else printf "%.1f\n", x }'
}
median() { percentile "$1" 50; }
row() { printf '%-13s %8s %8s %8s %7s %7s %9s %9s %9s %9s %9s %7s %7s\n' "$@"; }

status=0
table=$(row game start_ms lat_p50 lat_p95 missed false play_cpu% +Xserver% stat_cpu% play_wk/s stat_wk/s RSS_MiB PSS_MiB)
notes=
for game; do
    echo "measuring $game" >&2
    extra=(--start-only)
    "game_$game" &>"$out/$game.log" || true  # warms the caches; not counted
    : >"$out/$game.txt"
    for ((run = 1; run <= ${RUNS:-3}; run++)); do
        extra=(${KEEP:+--shots "$out/$game-$run"})
        "game_$game" >>"$out/$game.txt" 2>>"$out/$game.log" || status=1
    done
    p50=$(percentile latency_samples_ms 50) p95=$(percentile latency_samples_ms 95)
    if grep -q '^latency_problem=' "$out/$game.txt"; then p50=invalid p95=invalid; fi
    table+=$'\n'$(row "$game" "$(median start_ms)" "$p50" "$p95" \
        "$(total latency_missed)/$(total latency_trials)" "$(total control_triggers)/$(total control_trials)" \
        "$(median play_cpu_percent)" "$(median play_server_cpu_percent)" "$(median static_cpu_percent)" \
        "$(median play_wakeups_per_s)" "$(median static_wakeups_per_s)" \
        "$(median peak_rss_mib)" "$(median peak_pss_mib)")
    while read -r note; do notes+=$'\n'"$game: $note"; done < <(
        grep -E '^(error=|latency_problem=|play_screen_changed=no|static_screen_changed=yes)' "$out/$game.txt" | sort -u)
done
echo "$table$notes"

if [[ -s $out/marathon.txt && -s $out/quadrapassel.txt ]]; then
    awk -v ours="$(game=marathon median start_ms)" -v theirs="$(game=quadrapassel median start_ms)" '
        BEGIN {
            missed = ours / theirs > 0.65
            printf "First picture over Quadrapassel'\''s: %.2f   at most 0.65%s\n", ours / theirs,
                missed ? "   MISSED" : ""
            exit missed
        }' || status=1
fi
exit "$status"
