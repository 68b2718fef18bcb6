# shellcheck shell=bash disable=SC2154,SC2034
# The verbs of a recipe. A recipe in ports/libraries is named after its pkg-config module, and sets `version`, `tarball`
# (in Debian's pool), `sha256` and perhaps `needs`. Its `build` runs in the unpacked source, and leaves files in $out.

recipe_verbs=(compile defines edit headers licence debian_licence write_pc describe cmake_package)

# compile ARCHIVE ARGUMENT... makes libARCHIVE.a. Arguments that begin with a dash are flags, and the rest are sources.
compile() {
    local argument options=("${flags[@]}") sources=() objects=$work/objects compiler=$cc
    for argument in "${@:2}"; do
        case $argument in
            -I[!/]*) options+=("-I$PWD/${argument#-I}") ;;
            -*) options+=("$argument") ;;
            *) sources+=("$PWD/$argument") ;;
        esac
    done
    if [[ ${sources[0]} != *.c ]]; then compiler=$cxx; fi
    if ((${#needs[@]})); then read -ra options <<<"${options[*]} $("$prefix/bin/pkg-config" --cflags "${needs[@]}")"; fi
    mkdir "$objects"
    # Several files to a call, because Emscripten takes longer to start than to compile most of them.
    printf '%s\0' "${sources[@]}" | (cd "$objects" && xargs -0 -n 8 -P "$(cores)" "$compiler" "${options[@]}" -c)
    local made=("$objects"/*.o)
    ((${#made[@]} == ${#sources[@]})) || fail "Two sources have the same name."
    "$ar" rcsD "$out/lib/lib$1.a" "${made[@]}"
    rm -r "$objects"
}

# defines NAME[=VALUE]... prints a configuration header.
defines() {
    local setting
    for setting in "$@"; do
        [[ $setting == *=* ]] || setting+="=1"
        echo "#define ${setting%%=*} ${setting#*=}"
    done
}

# edit FILE SED_SCRIPT... fails if a script changes nothing, as it may in a new version of the library.
edit() {
    local script
    for script in "${@:2}"; do
        sed -E --in-place=.before "$script" "$1"
        if cmp --silent "$1" "$1.before"; then fail "$script changes nothing in $1."; fi
        rm "$1.before"
    done
}

# headers FOLDER FILE...
headers() {
    mkdir -p "$out/include/$1"
    cp -R "${@:2}" "$out/include/$1"
}

licence() { tail --lines=+1 "$@" >"$out/licences/$name.txt"; }

# debian_licence PACKAGE copies its copyright file, with the common licences to which that only points.
debian_licence() {
    local copyright=/usr/share/doc/$1/copyright common files=()
    for common in /usr/share/common-licenses/*; do
        if grep -qE "$common([^-.[:alnum:]]|\.?$|\. )" "$copyright"; then files+=("$common"); fi
    done
    licence "$copyright" "${files[@]}"
}

# write_pc VERSION CFLAGS LIBS. Everything is static, so nothing is private.
write_pc() {
    printf '%s\n' "Name: $name" "Description: $name, static" "Version: $1" "Requires: ${needs[*]}" "Cflags: $2" \
        "Libs: -L$prefix/lib $3" >"$out/lib/pkgconfig/$name.pc"
}

# describe HEADER_FOLDER LIBS [CFLAGS]
describe() { write_pc "$version" "-I$prefix/include/$1 $3" "$2"; }

# cmake_package NAME [ARCHIVE] lets find_package(NAME) find the target NAME::NAME.
cmake_package() {
    mkdir -p "$out/lib/cmake/$1"
    cat >"$out/lib/cmake/$1/$1Config.cmake" <<END
if(NOT TARGET $1::$1)
  add_library($1::$1 INTERFACE IMPORTED)
  target_include_directories($1::$1 INTERFACE $prefix/include)
  target_link_libraries($1::$1 INTERFACE ${2:+$prefix/lib/lib$2.a})
endif()
END
}
