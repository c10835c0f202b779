#!/usr/bin/env bash
# Installs missing packages, builds Burnish, and runs it with the given arguments.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
source "$root/installer/packages.sh"

install_packages "$root/installer/packages.txt"
# Build output is redirected to stderr, so that stdout contains only burnish's output.
(cd "$root" && cmake --preset release --log-level=WARNING && cmake --build --preset release) >&2
exec "$root/build/release/bin/burnish" "$@"
