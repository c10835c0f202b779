#!/usr/bin/env bash
# Installs missing packages, builds the renderer, and benchmarks it. Arguments are passed to renderer/report.py
# (see --help).
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
source "$root/installer/packages.sh"

install_packages "$root/installer/packages.txt" "$root/tests/packages.txt"
# The test preset is the release build with its tests. Build output goes to stderr; stdout has only the table.
(cd "$root" && cmake --preset test --log-level=WARNING && cmake --build --preset test --target burnishgl renderer_bench) >&2
exec "$root/tests/bench/renderer/report.py" "$root/build/test/bin/renderer_bench" "$root/build/test/lib/libburnishgl.so" "$@"
