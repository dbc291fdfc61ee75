# Sourced by the other scripts: installs what is missing, and builds.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"

# configure NAME CMAKE-OPTION...: sets up build/NAME, unless it has just these options already.
configure() {
    local folder=$root/build/$1
    shift
    # CMake reads these variables only once, so a change to them needs a new cache too.
    local options="$root $* ${CXX-} ${CXXFLAGS-} ${LDFLAGS-}"
    if [[ $(cat "$folder/options" 2>/dev/null) != "$options" ]]; then
        rm -f "$folder/CMakeCache.txt"
        cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >&2
        echo "$options" >"$folder/options"
    fi
}

# build NAME [TARGET...]
build() {
    ninja -C "$root/build/$1" -j "$(nproc)" "${@:2}" >&2
}

# Compiling each module as one file makes a first build about three times faster.
unity=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
release=(-DCMAKE_BUILD_TYPE=Release "${unity[@]}")
