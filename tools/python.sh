# shellcheck shell=bash
# The Python package's tasks. They share one virtual environment, build/python.

python_bin=$PWD/build/python/bin
python_stub=bindings/python/tileway/_core.pyi
# Pinned, because what they write or object to changes between releases.
python_tools=(nanobind==2.15.0 mypy==1.18.2 ruff==0.14.0)

# python_install [REQUIREMENT...]
python_install() {
  install_packages python3-dev python3-venv
  [[ -x $python_bin/pip ]] || python3 -m venv build/python
  "$python_bin/pip" install --quiet --disable-pip-version-check --no-compile numpy "${python_tools[@]}" "$@"
}

# configure_python PRESET: adds the module to that preset's build tree.
configure_python() {
  # shellcheck disable=SC2154 # set in dev
  install_packages "${build_packages[@]}"
  cmake --preset "$1" --log-level=WARNING -DTILEWAY_BUILD_PYTHON=ON -DPython_EXECUTABLE="$python_bin/python" >/dev/null
}

# Builds the module beside the release preset's engine, and lets Python find it.
build_python() {
  python_install "$@"
  configure_python release
  cmake --build --preset release --target tileway_python --parallel "$(job_count)"
  export PYTHONPATH=$PWD/build/release/python
}

# python_stubgen FILE
python_stubgen() {
  "$python_bin/python" -m nanobind.stubgen --quiet --module tileway._core --include-private --exclude-docstrings \
    --pattern-file bindings/python/stub_patterns.txt --output-file "$1"
}

# test_python [ARGS]: ARGS go to pytest.
test_python() {
  build_python pytest 'dask[distributed]'
  python_stubgen build/python/_core.pyi
  if ! diff -u "$python_stub" build/python/_core.pyi; then
    echo "dev: the stub does not match the module; run ./dev run format_python" >&2
    return 1
  fi
  "$python_bin/python" -m pytest --quiet "$@"
}

# The Python files that are written by hand; ARGS are further pathspecs.
python_files() {
  files '*.py' "$@"
}

# Also puts the module's C++ among the lint preset's compile commands.
lint_python() {
  python_install 'dask[distributed]'
  python_files | xargs -d '\n' "$python_bin/ruff" check --no-cache
  python_files | xargs -d '\n' "$python_bin/ruff" format --no-cache --check
  python_files ':!bindings/python/tests' | xargs -d '\n' "$python_bin/mypy" --cache-dir build/python/mypy
  install_packages clang-19
  configure_python lint
}

format_python() {
  build_python
  python_stubgen "$python_stub"
  python_files | xargs -d '\n' "$python_bin/ruff" check --no-cache --select I --fix --quiet
  python_files | xargs -d '\n' "$python_bin/ruff" format --no-cache
}

# bench_python [MAP...]: each MAP has its queries in MAP.scen.
bench_python() {
  build_python pyastar2d tcod scikit-image
  cmake --build --preset release --target python_baseline
  "$python_bin/python" bench/python/python_bench.py --baseline build/release/bin/python_baseline "$@"
}

# Python 3.12 is the first whose wheels serve every later one.
use_wheel_python() {
  install_packages "${build_packages[@]}"
  use_conda python python=3.12 pip
}

# Leaves a wheel that needs no system package in build/packages.
package_python() {
  use_wheel_python
  python_install auditwheel patchelf
  rm -rf build/wheel build/packages/tileway-*.whl
  python3 -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir build/wheel .
  PATH=$python_bin:$PATH auditwheel repair --wheel-dir build/packages build/wheel/*.whl 2>&1 | tail -n 1
}

# check_python_install FOLDER REQUIREMENT: installs it in a new environment there, and uses it from there.
check_python_install() (
  local checkout=$PWD
  echo "dev: pip install $2"
  unset PYTHONPATH
  python3 -m venv --without-pip "$1"
  python3 -m pip --python "$1/bin/python" install --quiet --disable-pip-version-check --no-compile "$2"
  cd "$1" || exit
  bin/python "$checkout/bindings/python/tests/installed.py" "${@:3}"
)

# The git URL installs the last commit, and the other two the files as they are.
test_python_packages() (
  local scratch
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  # pip builds in new folders each time. With -P their names stay out of what ccache compares.
  install_packages ccache
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CXXFLAGS=-P
  package_python
  check_python_install "$scratch/wheel" "$PWD"/build/packages/tileway-*-abi3-manylinux*.whl --self-contained
  check_python_install "$scratch/folder" .
  check_python_install "$scratch/git" "git+file://$PWD@$(git rev-parse HEAD)"
)
