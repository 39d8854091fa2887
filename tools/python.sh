# shellcheck shell=bash
# The Python package's tasks. They share one virtual environment, build/python.

python_bin=$PWD/build/python/bin
python_stub=bindings/python/tileway/_core.pyi
# Pinned, because what they write or object to changes between releases.
python_tools=(nanobind==2.15.0 mypy==1.18.2 ruff==0.14.0)

# python_install [REQUIREMENT...]
python_install() {
  install_packages python3-dev python3-venv
  [[ -x $python_bin/pip ]] || in_turn python3 -m venv build/python
  in_turn "$python_bin/pip" install --quiet --disable-pip-version-check --no-compile numpy "${python_tools[@]}" "$@"
}

# configure_python PRESET: adds the module to that preset's build tree.
configure_python() {
  configure "$1" -DTILEWAY_BUILD_PYTHON=ON -DPython_EXECUTABLE="$python_bin/python"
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
    echo "dev: the stub does not match the module; run ./dev format python" >&2
    return 1
  fi
  "$python_bin/python" -m pytest --quiet "$@"
}

# The Python files that are written by hand; ARGS are further pathspecs.
python_files() {
  files '*.py' "$@"
}

lint_python() {
  python_install 'dask[distributed]'
  python_files | xargs -d '\n' "$python_bin/ruff" check --no-cache
  python_files | xargs -d '\n' "$python_bin/ruff" format --no-cache --check
  python_files ':!bindings/python/tests' | xargs -d '\n' "$python_bin/mypy" --cache-dir build/python/mypy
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

# build_wheel SOURCE FOLDER: leaves a wheel there that needs no system package.
build_wheel() {
  # shellcheck disable=SC2154 # set in cpp.sh
  install_packages "${build_packages[@]}"
  python_install auditwheel patchelf
  use_conda python python=3.12 pip # the first version whose wheels serve every later one
  rm -rf build/wheel
  python3 -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir build/wheel "$1"
  PATH=$python_bin:$PATH auditwheel repair --wheel-dir "$2" build/wheel/*.whl 2>&1 | tail -n 1
}

package_python() {
  build_wheel . build/packages
}

# check_python_install FOLDER REQUIREMENT [ARGS]: installs it in a new environment there, and uses it.
check_python_install() (
  local checkout=$PWD
  echo "dev: pip install $2"
  python3 -m venv --without-pip "$1"
  python3 -m pip --python "$1/bin/python" install --quiet --disable-pip-version-check --no-compile "$2"
  cd "$1" || exit
  bin/python "$checkout/bindings/python/tests/installed.py" "${@:3}"
)

# Installs a copy of the checkout from a wheel, from its folder and by a git URL.
test_python_packages() (
  install_packages git ccache
  python_install
  local scratch nanobind
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  local source=$scratch/source
  git init --quiet "$source"
  files . | tar --create --files-from - | tar --extract --directory "$source"
  git -C "$source" add --all
  git -C "$source" -c user.name=dev -c user.email=dev@example.com commit --quiet --no-gpg-sign --message Copy

  # ccache compiles once for all three if paths are the same relative to the build folder, and nanobind's
  # stays put. Packaging is what is tested here, so the engine is not optimised.
  nanobind=$("$python_bin/python" -m nanobind --cmake_dir)
  export TMPDIR=$scratch CCACHE_BASEDIR=$scratch CMAKE_CXX_COMPILER_LAUNCHER=ccache SKBUILD_BUILD_DIR=build
  export CMAKE_ARGS="-Dnanobind_DIR=$nanobind -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG"
  unset PYTHONPATH

  build_wheel "$source" "$scratch"
  check_python_install "$scratch/wheel" "$scratch"/tileway-*-abi3-manylinux*.whl --self-contained
  rm -rf "$source/build"
  check_python_install "$scratch/folder" "$source"
  check_python_install "$scratch/git" "git+file://$source"
)
