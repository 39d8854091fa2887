# shellcheck shell=bash
# The tasks of the C++ and C libraries and the command.

build_packages=(
  g++ cmake ninja-build git pkg-config
  libcli11-dev libfmt-dev nlohmann-json3-dev libyaml-cpp-dev
  libpng-dev libpugixml-dev libzstd-dev zlib1g-dev
  libgtest-dev libgmock-dev libbenchmark-dev
)
sanitizer_packages=(clang-19 libclang-rt-19-dev)

# configure PRESET [OPTION...]
configure() {
  install_packages "${build_packages[@]}"
  [[ $1 != @(sanitize|tsan|fuzz) ]] || install_packages "${sanitizer_packages[@]}"
  cmake --preset "$@" --log-level=WARNING >/dev/null
}

# build PRESET TARGET...
build() {
  configure "$1"
  cmake --build --preset "$1" --parallel "$(job_count)" --target "${@:2}"
}

demo() {
  build release tileway_cli
  set -x
  build/release/bin/tileway quest examples/adventure/quest.yaml --watch
}

# test_preset PRESET [ARGS]: ARGS go to ctest.
test_preset() {
  build "$1" all
  ctest --preset "$@" --parallel "$(job_count)"
}

test_cpp() {
  test_preset release "$@"
}

test_debug() {
  test_preset debug "$@"
}

test_sanitize() {
  test_preset sanitize "$@"
}

test_tsan() {
  build tsan threads_tests
  build/tsan/bin/threads_tests --gtest_brief=1 "$@"
}

test_soak() {
  build release limits_tests
  SOAK_QUERIES=1000000 build/release/bin/limits_tests --gtest_filter='Soak.*'
}

# bench_cpp [AREA] [ARGS]
bench_cpp() {
  local area='*' program
  if [[ ${1:-} == [a-z]* ]]; then
    area=$1
    shift
  fi
  install_packages libtcod-dev
  build release benchmarks
  for program in build/release/bin/${area}_bench; do
    "$program" "$@"
  done
}

# fuzz [SECONDS [TARGET...]]
fuzz() {
  local target command targets=("${@:2}")
  ((${#targets[@]})) || targets=(capi baked text moving_ai scenario tmx json tileset template level picture ros legend quest)
  build fuzz capi_fuzzer baked_fuzzer io_fuzzer
  for target in "${targets[@]}"; do
    local corpus=build/fuzz/corpus/$target
    case $target in
      capi) command=(capi_fuzzer -max_len=1024 "$corpus" tests/capi/corpus) ;;
      baked) command=(baked_fuzzer "$corpus" tests/index/version_1) ;;
      *) command=(io_fuzzer --reader="$target" -max_len=8192 "$corpus" examples/maps tests/io/seeds) ;;
    esac
    mkdir -p "$corpus"
    "build/fuzz/bin/${command[0]}" -max_total_time="${1:-120}" -timeout=20 -artifact_prefix=build/fuzz/ "${command[@]:1}"
  done
}

clang_format() {
  install_packages git clang-format-19
  files '*.cpp' '*.hpp' '*.h' '*.c' | xargs -d '\n' clang-format-19 "$@"
}

format_cpp() {
  clang_format -i
}

# lint_cpp [PATTERN]: with a pattern, clang-tidy reads only the targets whose paths match.
lint_cpp() {
  # Before version 22, clang-tidy spent most of its time matching system headers.
  install_packages clang-19 clang-tidy-22
  clang_format --dry-run --Werror
  python_install # for the headers of nanobind
  configure_python lint
  run-clang-tidy-22 -quiet -j "$(job_count)" -p build/lint/UnifiedSource "$@" 2>&1 |
    sed -u -E '/^([0-9]+ warnings? generated\.)?$/d; s|^(\[.*s\]) .*/CMakeFiles/|\1 |'
}
