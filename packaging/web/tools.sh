# shellcheck shell=bash disable=SC2034,SC2154
# Source it after scripts/common.sh.

# Sets `web_prefix` to Emscripten and the libraries, puts the Node.js that comes with them on the PATH, and installs
# what package-lock.json lists.
use_web_tools() {
    web_prefix=$("$root/scripts/libraries" web)
    PATH=$web_prefix/tools/compiler/bin:$PATH
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund >&2
}
