# Sourced by tools/setup.sh: installs missing packages, or says how to.
# shellcheck shell=bash disable=SC2034,SC2154

# packages_in GROUP-PATTERN: Debian's names for them.
packages_in() {
    awk -v groups="^($1)\$" '$1 ~ groups { print $2 }' "$root/tools/packages.txt"
}

mapfile -t console_packages < <(packages_in 'console')
mapfile -t window_packages < <(packages_in 'console|window')
mapfile -t test_packages < <(packages_in 'console|window|test')

# Prints debian, fedora, arch or suse, also for a system that derives from one of them; or nothing.
distribution_family() (
    # shellcheck disable=SC1090
    source "${OS_RELEASE_FILE:-/etc/os-release}" 2>/dev/null || true
    for name in ${ID-} ${ID_LIKE-}; do
        case $name in
        debian | ubuntu) echo debian && return ;;
        fedora | arch | suse) echo "$name" && return ;;
        opensuse*) echo suse && return ;;
        esac
    done
)

install_with_apt() {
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
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    # Standard input and output belong to the program that is about to run.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# print_install_command COLUMN QUERY INSTALL DEBIAN-PACKAGE...: prints the INSTALL command for those
# that the QUERY command does not find. It does not run it, since nobody has tried these names.
print_install_command() {
    local column=$1 query=$2 install=$3 missing=() unlisted=() package name
    for package in "${@:4}"; do
        name=$(awk -v debian="$package" -v column="$column" \
            '!/^#/ && $2 == debian { print $column }' "$root/tools/packages.txt")
        if [[ -z $name ]]; then
            unlisted+=("$package")
        elif ! $query "$name" >/dev/null 2>&1 && [[ " ${missing[*]} " != *" $name "* ]]; then
            missing+=("$name")
        fi
    done
    if ((${#missing[@]} > 0)); then
        printf 'Some packages seem to be missing. To install them, run:\n\n    %s\n\n' \
            "sudo $install ${missing[*]}" >&2
    fi
    if ((${#unlisted[@]} > 0)); then
        echo "This also needs what Debian packages as: ${unlisted[*]}" >&2
    fi
}

# install_packages DEBIAN-PACKAGE...
install_packages() {
    case $(distribution_family) in
    debian) install_with_apt "$@" ;;
    fedora) print_install_command 3 'rpm -q --whatprovides' 'dnf install' "$@" ;;
    arch) print_install_command 4 'pacman -T' 'pacman -S --needed' "$@" ;;
    suse) print_install_command 5 'rpm -q --whatprovides' 'zypper install' "$@" ;;
    *) echo "Ninewell needs what Debian packages as: $*" >&2 ;;
    esac
}
