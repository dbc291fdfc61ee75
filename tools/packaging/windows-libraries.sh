# Sourced by tools/package: cross-builds static libraries from Debian's source packages.
# shellcheck shell=bash disable=SC2154

export WINDOWS_LIBRARIES=$root/build/windows-libraries
sources=$WINDOWS_LIBRARIES/sources
toolchain=$root/tools/packaging/mingw.cmake

# The system's own mirror, with lists of our own, so that no root is needed and nothing changes.
source_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$sources/lists" -o "Dir::Cache=$sources" "$@"
}

list_sources() {
    mkdir -p "$sources/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
        sort -u >"$sources/sources.list"
    source_apt update
}

# unpack PACKAGE: into $sources/PACKAGE, with Debian's patches.
unpack() {
    cd "$sources" || return
    source_apt source --download-only "$1" || echo "Going on with the part of $1 that came." >&2
    rm -rf "$1"
    mkdir "$1"
    tar -xf "$1"_*.orig.tar.?z -C "$1" --strip-components=1
    if compgen -G "$1_*.debian.tar.xz" >/dev/null; then
        tar -xf "$1"_*.debian.tar.xz -C "$1"
        dpkg-source --before-build "$1"
    fi
    cd "$1" || return
}

with_cmake() {
    cmake -S . -B built -G Ninja --toolchain "$toolchain" --log-level=WARNING -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF \
        -DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX="$WINDOWS_LIBRARIES" "$@"
    ninja -C built -j "$(nproc)" install
}

with_meson() {
    meson setup built --cross-file "$root/tools/packaging/mingw.meson" --buildtype=minsize \
        --default-library=static --prefix "$WINDOWS_LIBRARIES" "$@"
    ninja -C built install
}

only_libintl() {
    cd gettext-runtime || return
    ./configure --quiet --host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix \
        --prefix="$WINDOWS_LIBRARIES" --disable-shared --disable-java --disable-csharp \
        --disable-libasprintf --enable-threads=windows
    # Debian's patches make the generated files look stale.
    make --quiet -C intl -j "$(nproc)" install {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE}=true
}

# library PACKAGE BUILDER [OPTION...]: does nothing the second time.
library() {
    if [[ ! -e $sources/$1.done ]]; then
        [[ -e $sources/sources.list ]] || list_sources
        (unpack "$1" && "${@:2}")
        touch "$sources/$1.done"
    fi
}

only_libssl() {
    ./Configure mingw64 --cross-compile-prefix=x86_64-w64-mingw32- --prefix="$WINDOWS_LIBRARIES" \
        --libdir=lib -O1 no-{shared,module,tests,engine,legacy,autoload-config}
    make --quiet -j "$(nproc)" build_libs
    make --quiet install_dev
}

build_windows_libraries() {
    library openssl only_libssl
    library freeglut with_cmake -DFREEGLUT_BUILD_{SHARED_LIBS,DEMOS}=OFF -DFREEGLUT_REPLACE_GLUT=ON
    library libepoxy with_meson -Dtests=false
    library libpng1.6 with_cmake -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    library libogg with_cmake -DINSTALL_DOCS=OFF
    library libvorbis with_cmake
    library tinyxml2 with_cmake
    library simdjson with_cmake -DSIMDJSON_ENABLE_THREADS=OFF
    library libsdl2 with_cmake -DSDL_{SHARED,TEST,AUDIO,RENDER,HIDAPI,OPENGL,OPENGLES,VULKAN,SENSOR}=OFF
    library gettext only_libintl

    # These are headers only, or are used so, and the host's serve.
    cp -r /usr/include/{AL,CLI,asio*,fmt,glm,nlohmann,utf8*} "$WINDOWS_LIBRARIES/include"
}

# copy_library_licences FOLDER
copy_library_licences() {
    local package
    mkdir -p "$1"
    for package in freeglut3-dev libepoxy-dev libpng-dev libogg-dev libvorbis-dev libtinyxml2-dev \
        libsdl2-dev gettext libz-mingw-w64-dev libcli11-dev libfmt-dev libglm-dev nlohmann-json3-dev \
        libutfcpp-dev libasio-dev libssl-dev libsimdjson-dev; do
        cp "/usr/share/doc/$package/copyright" "$1/${package%-dev}.txt"
    done
}
