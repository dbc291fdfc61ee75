# Sourced by tools/package: makes an archive that runs wherever it is unpacked.
# shellcheck shell=bash disable=SC2016,SC2154

# These stay the system's own. The graphics driver loads all but the first line too, and a newer
# driver would fail with our older copies.
left_to_system='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)'
left_to_system+='|lib(GL|GLX|GLdispatch|OpenGL|EGL|gbm|drm|wayland-server)'
left_to_system+='|lib(X11|X11-xcb|xcb|Xau|Xdmcp|Xext|Xxf86vm|z|zstd|lzma|expat))\.so'

# libraries_of FILE: those that it names itself, as paths, without the system's.
libraries_of() {
    local name
    for name in $(patchelf --print-needed "$1" | grep -Ev "$left_to_system"); do
        ldd "$1" | awk -v name="$name" '$1 == name { print $3 }'
    done
}

# bundle STAGE FILE: copies its libraries and theirs, each with its licence.
bundle() {
    local library copy package
    for library in $(libraries_of "$2"); do
        copy=$1/lib/${library##*/}
        [[ -e $copy ]] && continue
        cp -L "$library" "$copy"
        patchelf --set-rpath '$ORIGIN' "$copy"
        package=$(dpkg -S "*/$(basename "$(realpath "$library")")" | head -n 1 | cut -d: -f1)
        cp "/usr/share/doc/$package/copyright" "$1/licences/$package.txt"
        dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package" >>"$1/licences/sources"
        bundle "$1" "$library"
    done
}

# Headers of these are compiled into the programs.
copy_header_licences() {
    local package
    for package in libcli11-dev libglm-dev nlohmann-json3-dev libutfcpp-dev libasio-dev; do
        cp "/usr/share/doc/$package/copyright" "$1/${package%-dev}.txt"
    done
}

make_archive() {
    local name=ninewell-$version program
    local stage=$root/build/archive/$name
    rm -rf "$stage"
    cmake --install "$root/build/release" --prefix "$stage" --component game --strip >&2
    rm -r "${stage:?}/lib" # That has only the server's unit, which needs a fixed place.
    mkdir "$stage/lib" "$stage/licences"
    for program in "$stage"/bin/*; do
        bundle "$stage" "$program"
        patchelf --set-rpath '$ORIGIN/../lib' "$program"
    done
    copy_header_licences "$stage/licences"
    cp -rL /usr/share/common-licenses "$stage/licences/common-licenses"
    {
        echo "The libraries in lib are from $(release_name), unchanged but for where they look for"
        echo "each other. These are its source packages:"
        sort -u "$stage/licences/sources"
    } >"$stage/licences/README.txt"
    rm "$stage/licences/sources"
    cp -r "$root"/{README.md,LICENSE,docs} "$stage"
    tar -C "$stage/.." --owner=0 --group=0 -czf "$1" "$name"
}
