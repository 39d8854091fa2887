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
  embuilder build crt1_reactor libc++abi-except libunwind-except
  emcmake cmake --preset wasm --log-level=WARNING >/dev/null
  cmake --build --preset wasm --parallel "$(job_count)"
  cp build/wasm/bin/tileway.wasm bindings/js/dist/
}
