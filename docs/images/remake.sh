#!/usr/bin/env bash
# Makes the images of guide.md and lighting.md again, by driving the real window.
# Needs what tests/run.sh installs.
set -euo pipefail
cd "$(dirname "$0")/../.."

preset=${1:-test}
cmake --preset "$preset" --log-level=WARNING
cmake --build --preset "$preset" --target ui_tests
for suite in guide_images lighting_images; do
    BURNISH_IMAGE_DIRECTORY=docs/images QT_QPA_PLATFORM=offscreen "build/$preset/bin/ui_tests" "$suite"
done
