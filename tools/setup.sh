# Sourced by the other scripts: installs what is missing, and builds.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

console_packages=(g++ cmake ninja-build pkg-config libfmt-dev libtinyxml2-dev libutfcpp-dev
    libcli11-dev nlohmann-json3-dev libncurses-dev zlib1g-dev libenet-dev)
window_packages=("${console_packages[@]}" freeglut3-dev libepoxy-dev libglm-dev libpng-dev
    libopenal-dev libvorbis-dev libx11-dev libx11-data libxkbcommon-dev libsdl2-dev
    libgl1-mesa-dri gettext)
test_packages=("${window_packages[@]}" catch2 xvfb openbox xdotool wmctrl x11-xkb-utils
    x11-xserver-utils tmux libxtst-dev libxdamage-dev)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Ninewell needs what Debian packages as: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) != *'ok installed'* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        as_root=(sudo "${as_root[@]}")
    fi
    # Standard input and output belong to the program that is about to run.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# configure NAME CMAKE-OPTION...: sets up build/NAME, unless it has just these options already.
configure() {
    local folder=$root/build/$1
    shift
    if [[ $(cat "$folder/options" 2>/dev/null) != "$root $*" ]]; then
        rm -f "$folder/CMakeCache.txt"
        cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >&2
        echo "$root $*" >"$folder/options"
    fi
}

# build NAME [TARGET...]
build() {
    ninja -C "$root/build/$1" -j "$(nproc)" "${@:2}" >&2
}

# Compiling each module as one file makes a first build about three times faster.
unity=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
release=(-DCMAKE_BUILD_TYPE=Release "${unity[@]}")
