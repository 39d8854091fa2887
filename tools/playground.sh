# shellcheck shell=bash
# The playground in apps/playground, which is built on the npm package.

# in_playground TOOL [ARGS]: runs one of the playground's own tools in its folder.
in_playground() (
  cd apps/playground || exit
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --loglevel=error --no-audit --no-fund --ignore-scripts >/dev/null
  PATH=$PWD/node_modules/.bin:$PATH "$@"
)

# Leaves the static site in apps/playground/build/site.
build_playground() {
  build_js
  in_playground vite build --logLevel warn
}

playground() {
  build_playground
  in_playground vite preview "$@"
}

test_playground() {
  install_packages chromium
  build release tileway_cli
  build_playground
  in_playground playwright test --project=tests "$@"
}

bench_playground() {
  install_packages chromium
  build_playground
  in_playground playwright test --project=bench "$@"
}

lint_playground() {
  use_js
  (cd bindings/js && node scripts/describe-abi.js && tsc --build src) # for the package's types
  in_playground tsc
  in_playground eslint --max-warnings 0
  in_playground prettier --check --log-level warn .
}

format_playground() {
  use_js
  in_playground prettier --write --log-level warn .
}
