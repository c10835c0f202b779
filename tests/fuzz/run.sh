#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS [TARGET...]] fuzzes each of Burnish's own parsers, or each TARGET, for SECONDS (default
# 60). Corpora, logs and failing inputs are written to build/fuzz/runs.
set -euo pipefail
cd "$(dirname "$0")/../.."
source installer/packages.sh

install_packages installer/packages.txt tests/packages.txt tests/fuzz/packages.txt
cmake --preset fuzz --log-level=WARNING
cmake --build build/fuzz --target fuzzer

fuzzer=build/fuzz/bin/fuzzer
seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <($fuzzer)

status=0
for target in "${targets[@]}"; do
    run_directory=build/fuzz/runs/$target
    mkdir -p "$run_directory/corpus"
    if $fuzzer "--$target" "$run_directory/corpus" -max_total_time="$seconds" -max_len=8192 -timeout=10 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$run_directory/" \
        -print_final_stats=1 2>"$run_directory/log"; then
        echo "$target: $(grep '^Done' "$run_directory/log")"
    else
        echo "$target: FAILED; see $run_directory/log"
        status=1
    fi
done
exit $status
