#!/usr/bin/env bash
# Installs GCC 16 and CMake 4.4 from conda-forge in DIRECTORY, configured to build against Debian's libraries.
# Put DIRECTORY/path first in PATH to use them. It needs micromamba.
# Usage: toolchain.sh DIRECTORY
set -euo pipefail
prefix=$(realpath -m "${1:?Usage: toolchain.sh DIRECTORY}")
target=x86_64-conda-linux-gnu

micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    gxx_impl_linux-64=16 cmake=4.4

# conda-forge's specs file adds the prefix to the run-time path of every binary. This one has the compiler's defaults,
# and Debian's multiarch directories.
specs=$("$prefix/bin/$target-gcc" -print-file-name=specs)
rm "$specs"
printf '*multilib:\n.:../lib:x86_64-linux-gnu ;\n\n' | cat <("$prefix/bin/$target-gcc" -dumpspecs) - >"$specs.new"
mv "$specs.new" "$specs"

mkdir -p "$prefix/path"
ln -sf ../bin/{cmake,cpack,ctest} "$prefix/path"
for compiler in cc gcc c++ g++; do
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec "${0%%/*}/../bin/%s" --sysroot=/ "$@"\n' "$target-$compiler" >"$prefix/path/$compiler"
    chmod +x "$prefix/path/$compiler"
done
echo "Now run: export PATH=$prefix/path:\$PATH"
