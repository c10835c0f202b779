#!/usr/bin/env bash
# Smoke test of an installed Burnish. Fails unless it finds its import helper, presets and lessons.
# Usage: use_installed.sh PROGRAM
set -euo pipefail
[[ ${INSIDE_XVFB:-} ]] || INSIDE_XVFB=1 exec xvfb-run -a -s '-screen 0 1366x768x24' "$0" "$@"
program=$1
temp_directory=$(mktemp -d)
trap 'kill %% 2>/dev/null && wait; rm -rf "$temp_directory"' EXIT
cd "$temp_directory"
export HOME=$temp_directory XDG_CONFIG_HOME=$temp_directory XDG_DATA_HOME=$temp_directory
export LANGUAGE=en QT_QPA_PLATFORM=xcb

printf 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n' >card.obj
"$program" render card.obj --front 'red plastic' --view front --size 9x9 -o card.ppm
read -r red _ blue < <(tail -c $((41 * 3)) card.ppm | od -An -tu1 -N3)
((red > 60 && red > 2 * blue))
echo "It renders a model with a preset."

wait_for_window() { timeout 60 xdotool search --sync --onlyvisible --name "$1"; }
"$program" card.obj &
editor_window=$(wait_for_window '^card\.obj')
echo "It opens a model."
xdotool windowfocus --sync "$editor_window" key shift+F4
wait_for_window '^Lessons' >/dev/null
echo "It shows the first lesson."
