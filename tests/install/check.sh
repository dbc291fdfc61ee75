#!/usr/bin/env bash
# Installs the release build, moves it, and uses it as a player and as a developer would.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"
source "$root/tools/packaging/deb.sh"

# The server's unit must name a program that is there. The second argument is a staging folder, if any.
check_unit() {
    local program
    program=$(sed -n 's/^ExecStart=\(.*\) serve$/\1/p' "$1/lib/systemd/system/ninewell-server.service")
    "${2-}$program" --version >/dev/null
}

install_packages "${test_packages[@]}" appstream desktop-file-utils shared-mime-info xauth
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
NINEWELL_HOMEPAGE='https://example.org/?a&b' \
    cmake --install "$root/build/release" --prefix "$scratch/first" >/dev/null
check_unit "$scratch/first"
install_for_debian "$scratch/debian" 2>/dev/null
check_unit "$scratch/debian/usr" "$scratch/debian"

prefix="$scratch/Peças y piñas"
mv "$scratch/first" "$prefix"
cd "$scratch"

desktop-file-validate "$prefix"/share/applications/*
appstreamcli validate --no-net "$prefix"/share/metainfo/*
XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
grep -q 'x-ninewell-replay:\*.nwr' "$prefix/share/mime/globs"

# The tutorial's own CMakeLists.txt, and every public header by the installed ones alone.
mkdir square
cp "$root/engine/examples/square/main.cpp" square
# shellcheck disable=SC2016
sed -n '/^```cmake/,/^```$/{/^```/!p}' "$root/docs/engine.md" >square/CMakeLists.txt
sed 's|.*|#include "engine/&"|' "$root/engine/public-headers.txt" >>square/main.cpp
cmake -S square -B square -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
ninja -C square >/dev/null

# Each must still be running when its time is up.
stays_open() {
    local status=0
    ALSOFT_DRIVERS=null xvfb-run -a timeout 3 "$@" || status=$?
    ((status == 124))
}
stays_open square/square "$prefix/share/ninewell/sounds/drop.ogg"
"$prefix/bin/ninewell-console" selfplay sprint --level 3 --record game.nwr >/dev/null
stays_open "$prefix/bin/ninewell" --debug --home home watch game.nwr >log 2>&1
grep -q '^ninewell: locked' log
echo "The installed copy works."
