# shellcheck shell=bash disable=SC2034
# What the scripts share: the packages that each job needs, and how to install and build. Source it; don't run it.
# Progress goes to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

play_packages=(
    g++ cmake ninja-build pkg-config gettext libharfbuzz-bin
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libcairo2-dev libfontconfig-dev libharfbuzz-dev libpixman-1-dev
    libfreetype-dev libfribidi-dev libunibreak-dev libfmt-dev nlohmann-json3-dev libcli11-dev libutf8proc-dev
    zlib1g-dev libqrcodegen-dev fonts-ebgaramond fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
)
test_packages=("${play_packages[@]}" catch2 python3 xvfb xdotool openbox x11-xkb-utils x11-utils)

fail() {
    echo "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# install_packages PACKAGE... installs those that are missing, or without apt says what is needed.
install_packages() {
    if ! have apt-get || ! have dpkg-query; then
        echo "There is no apt here, so install your system's equivalents of these Debian packages:" >&2
        printf '  %s\n' "$@" >&2
        have cmake || fail "Then run this again."
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='[${db:Status-Status}]' "$package" 2>/dev/null) == *"[installed]"* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local advice="As root, run: apt-get install --no-install-recommends ${missing[*]}"
    if ((EUID != 0)); then
        have sudo || fail "Some packages are missing, and there is no sudo. $advice"
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may hold all that we need.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${missing[@]}" </dev/null >&2 || fail "The packages could not be installed. $advice"
}

# configure PRESET [OPTION...] starts afresh if the cache is of no use, as after the source folder has been moved.
configure() {
    local options=(-S "$root" --log-level=WARNING --preset "$@")
    if have ccache; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
    cmake "${options[@]}" &>/dev/null || cmake "${options[@]}" --fresh >&2
}

# build FOLDER [OPTION...] runs one compiler to a core, since each may take a gigabyte.
build() {
    cmake --build "$root/$1" --parallel "$(cores)" "${@:2}" >&2
}

# build_release TARGET... configures only when it must, so that a game that is built already starts at once.
build_release() {
    if [[ ! -f $root/build/build.ninja ]] || ! grep -qxF "Bastide_SOURCE_DIR:STATIC=$root" "$root/build/CMakeCache.txt"; then
        configure release -DBUILD_TESTING=OFF
    fi
    build build --target "$@"
}

# paint_icons FOLDER SIDE... writes FOLDER/SIDE.png. It serves builds for other systems too: the painter runs on this
# one, and needs only the rules and the art to be compiled.
paint_icons() {
    install_packages "${play_packages[@]}"
    build_release bastide_paint_icons
    mkdir -p "$1"
    (cd "$1" && "$root/build/bastide_paint_icons" "${@:2}")
}

# copy_licences PREFIX FOLDER gathers those of the fonts, and of the libraries in a prefix of scripts/libraries.
copy_licences() {
    mkdir -p "$2"
    cp "$1"/licences/* "$root"/packaging/licences/* "$2"
}

project_version() { sed -nE 's/^project\(Bastide VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt"; }

cores() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"; }
