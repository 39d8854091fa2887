# shellcheck shell=bash
# One scripted run, built for each platform, must give the hash in tests/platforms.

# on_platform NAME RUNNER BUILD_TYPE [CMAKE_OPTION...]: RUNNER starts the platform's programs.
on_platform() {
  local folder=build/platforms/$1 runner program
  read -ra runner <<<"$2"
  cmake -S tests/platforms -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE="$3" -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_CROSSCOMPILING_EMULATOR="${2// /;}" "${@:4}" >/dev/null
  cmake --build "$folder" --parallel "$(job_count)" >"$folder/build.log" || { cat "$folder/build.log" && false; }
  ctest --test-dir "$folder" --output-on-failure --no-tests=error --timeout 600 >"$folder/test.log" ||
    { cat "$folder/test.log" && false; }
  # The first platform bakes this file, and the others open it.
  program=$(find "$folder" -maxdepth 1 -type f \( -name scripted_run -o -name scripted_run.exe -o -name scripted_run.js \))
  "${runner[@]}" "$program" 1 5 build/platforms/baked.tileway | tr -d '\r' >"$folder/hash.txt"
  printf '%-14s %s\n' "$1" "$(<"$folder/hash.txt")"
  cmp "$folder/hash.txt" build/platforms/gcc-release/hash.txt
}

test_platforms() {
  install_packages g++ cmake ninja-build clang-19 g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64
  rm -f build/platforms/baked.tileway
  on_platform gcc-release env Release -DCMAKE_CXX_COMPILER=g++
  on_platform gcc-debug env Debug -DCMAKE_CXX_COMPILER=g++
  on_platform clang-release env Release -DCMAKE_CXX_COMPILER=clang++-19
  on_platform clang-debug env Debug -DCMAKE_CXX_COMPILER=clang++-19
  on_platform arm qemu-aarch64 Release -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_EXE_LINKER_FLAGS=-static
  export WINEPREFIX=$PWD/build/platforms/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
  mkdir -p "$WINEPREFIX"
  wineboot --init >/dev/null 2>&1
  on_platform windows wine Release -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
    -DCMAKE_EXE_LINKER_FLAGS=-static
  use_js
  on_platform webassembly node Release -DCMAKE_CXX_FLAGS=-fwasm-exceptions \
    -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DCMAKE_EXE_LINKER_FLAGS='-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB'
}
