#!/usr/bin/env bash
# Installs missing packages, builds Burnish, and creates build/release/burnish_VERSION_ARCHITECTURE.deb.
set -euo pipefail
cd "$(dirname "$0")/.."
source installer/packages.sh

install_packages installer/packages.txt
cmake --preset release --log-level=WARNING
cmake --build --preset release
cd build/release
cpack
