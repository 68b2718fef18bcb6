# shellcheck shell=bash disable=SC2154,SC2034
# How scripts/libraries fills a prefix: in steps, each of which is done again only when what it is made from changes.

digest() { sha256sum | cut -d ' ' -f 1; }
holds() { [[ -f $1 && $(<"$1") == "$2" ]]; }

wanted_steps=()

undo_step() {
    local record=$prefix/steps/$1
    rm -f "$record.key"
    if [[ -f $record.files ]]; then (cd "$prefix" && xargs -0 rm -f <"$record.files"); fi
    rm -f "$record.files"
}

# step NAME INPUTS COMMAND... runs COMMAND in an empty folder, and moves what it leaves in $out to the prefix.
# The key is written last, so a step that was interrupted is done again.
step() {
    local name=$1 record=$prefix/steps/$1 work=$prefix/work out=$prefix/work/out key status
    wanted_steps+=("$name")
    key=$(digest <<<"$prefix $2")
    if holds "$record.key" "$key"; then return; fi

    echo "Preparing $name for $system" >&2
    rm -rf "$record.key" "$work"
    mkdir -p "$work/source" "$out"/{include,lib/pkgconfig,licences}
    # Under `if` or `||`, bash would carry on after a command that failed.
    set +e
    (set -e; cd "$work/source"; "${@:3}") &>"$record.log" </dev/null
    status=$?
    set -e
    if ((status)); then
        tail -n 20 "$record.log" >&2
        fail "$name failed. The whole log is $record.log"
    fi
    undo_step "$name"
    (cd "$out" && find . ! -type d -print0) >"$record.files"
    cp -R "$out/." "$prefix"
    rm -rf "$work"
    echo "$key" >"$record.key"
}

remove_other_steps() {
    local name
    for name in "$prefix"/steps/*.files; do
        name=$(basename "$name" .files)
        [[ " ${wanted_steps[*]} " == *" $name "* ]] || undo_step "$name"
    done
}

keys_of() {
    local name
    for name in "$@"; do cat "$prefix/steps/$name.key"; done
}

package_versions() { dpkg-query --show "$@"; }

debian_mirror() {
    # shellcheck disable=SC2016  # The variable is apt's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p
}

# fetch PATH SHA256 leaves a file of Debian's pool in the cache, and prints its name there.
fetch() {
    local file=$cache/sources/${1##*/} mirror
    if ! sha256sum --check --status <<<"$2  $file" 2>/dev/null; then
        mirror=$(debian_mirror)
        [[ -n $mirror ]] || fail "apt knows no Debian mirror. Run apt-get update, or put ${1##*/} in $cache/sources."
        # apt's own downloader knows the machine's proxy and passwords, and checks the hash.
        /usr/lib/apt/apt-helper -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 \
            download-file "${mirror%/}/pool/main/$1" "$work/download" "SHA256:$2" >&2 ||
            fail "The pinned $1 could not be had from $mirror. See \"Updating\" in docs/ports.md."
        mv "$work/download" "$file"
    fi
    echo "$file"
}

build_recipe() {
    local archive
    archive=$(fetch "$tarball" "$sha256")
    tar --extract --file="$archive" --strip-components=1 --no-same-owner
    build
}

# from_source NAME... builds each by its recipe in ports/libraries. Comments and layout are no part of the key.
from_source() {
    local name version tarball sha256 needs
    for name in "$@"; do
        needs=()
        # shellcheck source=/dev/null
        source "$root/ports/libraries/$name.sh"
        step "$name" "$version $sha256 $cc $cxx ${flags[*]} $(declare -f build "${recipe_verbs[@]}"
            keys_of compiler "${needs[@]}")" build_recipe
    done
}

copy_debian_library() {
    local archive
    for archive in $archives; do cp "$("$cc" "-print-file-name=lib$archive.a")" "$out/lib"; done
    write_pc "$(pkg-config --modversion "$name")" "$(pkg-config --cflags "$name")" "-l${archives// / -l}"
    debian_licence "$package"
}

# from_debian NAME PACKAGE ARCHIVES [NEED...] takes Debian's own static library, whose headers stay where they are.
from_debian() {
    local name=$1 package=$2 archives=$3 needs=("${@:4}")
    step "$name" "$* $(package_versions "$package"
        declare -f copy_debian_library "${recipe_verbs[@]}"
        keys_of "${needs[@]}")" copy_debian_library
}

copy_debian_headers() {
    cp -R "/usr/include/$3" "$out/include"
    cmake_package "$2"
    debian_licence "$1"
}

# headers_from_debian PACKAGE CMAKE_NAME FOLDER copies a library that is nothing but headers, since a cross compiler
# must not see the rest of /usr/include.
headers_from_debian() {
    step "$2" "$* $(package_versions "$1" && declare -f copy_debian_headers "${recipe_verbs[@]}")" \
        copy_debian_headers "$@"
}

# update FILE writes its input there, but leaves the date alone if nothing changes, since builds go by the date.
update() {
    local text
    text=$(cat)
    holds "$1" "$text" || echo "$text" >"$1"
}

write_toolchain() {
    mkdir -p "$prefix/bin"
    cat "$root/ports/systems/"{common,"$system"}.cmake | update "$prefix/toolchain.cmake"
    update "$prefix/bin/pkg-config" <<END
#!/bin/sh
unset PKG_CONFIG_PATH PKG_CONFIG_SYSROOT_DIR
PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig exec pkg-config "\$@"
END
    chmod +x "$prefix/bin/pkg-config"
}
