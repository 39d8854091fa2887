#!/usr/bin/env bash
# Installs a build, checks that the library exports just the header's functions, and runs each program of
# docs/c.md as strict C99 through pkg-config. Usage: installed.sh BUILD_FOLDER
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work" >/dev/null
PKG_CONFIG_PATH=$(dirname "$(find "$work" -name tileway.pc)")
LD_LIBRARY_PATH=$(pkg-config --variable=libdir "$PKG_CONFIG_PATH/tileway.pc")
export PKG_CONFIG_PATH LD_LIBRARY_PATH

diff <(grep -oP '^TW_API .*?\Ktw_\w+(?=\()' include/tileway/tileway.h | sort) \
  <(nm --dynamic --defined-only --format=just-symbols "$LD_LIBRARY_PATH/libtileway_c.so" | sort)

awk -v work="$work" '
  /^```c$/ { file = work "/" ++n ".c"; next }
  /^```output$/ { file = work "/" n ".txt"; next }
  /^```/ { file = "" }
  file { print > file }' docs/c.md
read -ra flags < <(pkg-config --cflags --libs tileway)
for source in "$work"/*.c; do
  cc -std=c99 -pedantic -Wall -Wextra -Werror "$source" "${flags[@]}" -o "$work/program"
  "$work/program" | diff - "${source%.c}.txt"
done
