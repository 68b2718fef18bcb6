# shellcheck shell=bash disable=SC2034,SC2154
# Source it after scripts/common.sh.

# Sets `web_prefix` to Emscripten and the libraries, puts the Node.js that comes with them on the PATH, and installs
# what package-lock.json lists.
use_web_tools() {
    web_prefix=$("$root/scripts/libraries" web)
    # Only these three: the linker beside them would break whatever is built for this machine.
    mkdir -p "$root/build/node"
    ln -sf "$web_prefix"/tools/compiler/bin/{node,npm,npx} "$root/build/node"
    PATH=$root/build/node:$PATH
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund >&2
}
