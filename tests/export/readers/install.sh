#!/usr/bin/env bash
# Installs the readers that come from npm into build/readers. Those from Debian are in tests/packages.txt.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source installer/packages.sh

# Debian's npm would remove a Node.js that came from elsewhere, which has an npm of its own.
command -v npm >/dev/null || install_packages <(printf '%s\n' nodejs npm ca-certificates)

manifest=tests/export/readers/package.json
cmp -s "$manifest" build/readers/installed.json && exit
mkdir -p build/readers
cp "$manifest" build/readers/
(cd build/readers && npm install --no-package-lock --ignore-scripts --no-audit --no-fund >&2)
cp "$manifest" build/readers/installed.json
