# shellcheck shell=bash
# Installing what a task needs: Debian packages on the system, and everything else under build/.

toolchains=${TILEWAY_TOOLCHAINS:-$PWD/build/toolchains}

# in_turn COMMAND...: of tasks that run side by side, one installs at a time.
in_turn() {
  if command -v flock >/dev/null; then flock --close tools "$@"; else "$@"; fi
}

# install_packages PACKAGE...
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "dev: without apt, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "dev: installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "dev: there is no sudo; as root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  in_turn "${as_root[@]}" apt-get update -qq
  in_turn "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=600 "${missing[@]}" >/dev/null
}

# use_conda NAME PACKAGE...: installs them from conda-forge in $toolchains/NAME, and puts that first on PATH.
use_conda() {
  local prefix=$toolchains/$1
  shift
  if [[ $(cat "$prefix/.packages" 2>/dev/null) != "$*" ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "dev: install micromamba, which fetches $* from conda-forge" >&2
      echo "dev: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
      exit 1
    fi
    echo "dev: installing $*" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >/dev/null
    echo "$*" >"$prefix/.packages"
  fi
  export PATH=$prefix/bin:$PATH
}
