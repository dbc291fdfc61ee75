# Sourced by tools/package: makes the .deb from a release build.
# shellcheck shell=bash disable=SC2154

maintainer="${DEBFULLNAME:-The Ninewell developers} <${DEBEMAIL:-ninewell@example.org}>"

# The package needs the exact libraries of the release that built it, so its name says which that is.
release_name() (
    # shellcheck disable=SC1091
    source /etc/os-release
    echo "$ID${VERSION_ID-}"
)

write_copyright() {
    cat "$root/LICENSE"
    printf '\n'
    cat "$root/assets/CREDITS.md"
}

write_changelog() {
    printf 'ninewell (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(date -R)"
}

# dpkg-shlibdeps runs only beside a debian/control, and cannot know of the driver, the compose
# tables or the sound server's library, which are loaded at run time.
dependencies_of() (
    cd "$root/build/deb" || return
    mkdir -p debian
    touch debian/control
    echo "$(dpkg-shlibdeps -O "$1"/usr/games/* | cut -d= -f2-), libgl1, libgl1-mesa-dri, libx11-data, libpulse0"
)

write_control() {
    cat <<END
Package: ninewell
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$1/usr" | cut -f1)
Depends: $(dependencies_of "$1")
Section: games
Priority: optional${NINEWELL_HOMEPAGE:+
Homepage: $NINEWELL_HOMEPAGE}
Description: falling-block game with replays, a coach and versus play
 Ninewell has a classic well of nine columns, exact modern, retro and arcade
 rules, lessons and puzzles, and matches against the computer, on one keyboard
 or in rooms of up to eight. Every game is a replay that proves its score. It
 runs in a window or in a terminal.
END
}

# Debian keeps games in /usr/games, so the server's unit has to follow its program there.
install_for_debian() {
    DESTDIR=$1 cmake --install "$root/build/release" --prefix /usr --component game --strip >&2
    mv "$1/usr/bin" "$1/usr/games"
    sed -i 's,^ExecStart=/usr/bin/,ExecStart=/usr/games/,' "$1/usr/lib/systemd/system/ninewell-server.service"
}

make_deb() {
    local stage=$root/build/deb/stage
    local docs=$stage/usr/share/doc/ninewell
    umask 022
    rm -rf "$stage"
    install_for_debian "$stage"
    mkdir -p "$docs" "$stage/DEBIAN"
    cp "$root"/docs/*.{md,jpg,png} "$docs"
    write_copyright >"$docs/copyright"
    write_changelog >"$docs/changelog"
    gzip -9n "$docs/changelog" "$stage"/usr/share/man/man6/*
    write_control "$stage" >"$stage/DEBIAN/control"
    (cd "$stage" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    dpkg-deb --root-owner-group --build "$stage" "$1" >&2
}
