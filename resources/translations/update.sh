#!/bin/sh
# Brings each translation up to date with the code, and with the names of the built-in presets and rigs.
set -eu
cd "$(dirname "$0")/../.."

names=$(mktemp --suffix=.cpp)
trap 'rm "$names"' EXIT
grep -rhoP '"(name|category|credit)": *\K"[^"]+"' resources/presets resources/rigs | LC_ALL=C sort -u |
    sed 's/.*/QT_TRANSLATE_NOOP("Library", &);/' >"$names"

"$(qtpaths6 --query QT_HOST_BINS)/lupdate" -locations none -no-obsolete -I . -I app app models "$names" \
    -ts resources/translations/*.ts "$@"
