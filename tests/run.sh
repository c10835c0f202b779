#!/usr/bin/env bash
# Installs missing packages, builds the tests, and runs them. Arguments are passed to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
source installer/packages.sh

install_packages installer/packages.txt tests/packages.txt
tests/export/readers/install.sh
cmake --preset test --log-level=WARNING
cmake --build --preset test
ctest --preset test "$@"
