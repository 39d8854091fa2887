# shellcheck shell=bash
# The npm package in bindings/js.

# Installs Emscripten, Node and the package's tools, and puts them on PATH.
use_js() {
  install_packages cmake ninja-build python3
  use_conda emscripten emscripten=3.1.58 nodejs=20
  export PATH=$PWD/bindings/js/node_modules/.bin:$PATH
  [[ bindings/js/node_modules/.package-lock.json -nt bindings/js/package-lock.json ]] ||
    npm ci --prefix bindings/js --loglevel=error --no-audit --no-fund --ignore-scripts >/dev/null
}

# Leaves the package's contents in bindings/js/dist.
build_js() {
  use_js
  (cd bindings/js && node scripts/describe-abi.js && tsc --build src)
  EMCC_LOGGING=0 embuilder build crt1_reactor libemmalloc libc++abi-except libunwind-except
  emcmake cmake --preset wasm --log-level=WARNING >/dev/null
  cmake --build --preset wasm --parallel "$(job_count)"
  cp build/wasm/tileway.wasm bindings/js/dist/
  cp LICENSE bindings/js/
}

# Compiles the tests and the benchmark, which see the package as its users do.
build_js_programs() {
  build_js
  tsc --build bindings/js
}

test_js() {
  install_packages chromium
  build_js_programs
  node --test --test-reporter=spec --test-timeout=300000 bindings/js/build/test/*.test.js
}

lint_js() {
  build_js_programs
  (cd bindings/js && prettier --log-level=warn --check . && eslint --max-warnings=0)
  install_packages clang-tidy-19 # the version of Emscripten's own Clang
  # shellcheck disable=SC2046 # the flags are separate words
  clang-tidy-19 --quiet bindings/js/wasm/*.cpp -- -std=c++20 -fwasm-exceptions -Iinclude -Isrc $(em++ --cflags)
}

format_js() {
  use_js
  (cd bindings/js && prettier --log-level=warn --write .)
}

# bench_js [--prepare] [MAP...]
bench_js() {
  build release tileway_cli
  build_js_programs
  node bindings/js/build/bench/bench.js "$@"
}

package_js() {
  build_js
  mkdir -p build/packages
  npm pack --silent --pack-destination build/packages ./bindings/js >/dev/null
  ls "$PWD"/build/packages/tileway-*.tgz
}
