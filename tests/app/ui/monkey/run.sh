#!/usr/bin/env bash
# Runs the monkey test (random actions in the editor) under the address and undefined-behaviour sanitizers.
# Usage: run.sh [COUNT [SEED]]
set -euo pipefail
cd "$(dirname "$0")/../../../.."
source installer/packages.sh

install_packages installer/packages.txt tests/packages.txt
cmake --preset sanitize-app --log-level=WARNING
cmake --build build/sanitize-app --target ui_tests

# On SIGABRT, the monkey tester prints its last actions.
export ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1
# QtTest's timeout applies to the whole run. The monkey tester has its own timeout per action.
export QTEST_FUNCTION_TIMEOUT=86400000
# Sanitized rendering is slow. A scale factor of 0.5 reduces the pixel count to a quarter.
export QT_QPA_PLATFORM=offscreen QT_SCALE_FACTOR=0.5
BURNISH_MONKEY=${1:-10000},${2:-1} build/sanitize-app/bin/ui_tests monkey_test
