# Installs what the steps of .ci/run need, once: from Debian, and from conda-forge and npm into $tools.

tools=${STEVE_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/steve-parse-ci}
mkdir -p "$tools"

from_debian() {
  if ! dpkg --status "$@" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
  fi
}

# once NAME COMMAND…: has the command fill $tools/NAME, unless the same command has done so.
once() {
  local folder=$tools/$1
  shift
  if [ "$(cat "$folder/.made-by" 2>/dev/null)" != "$*" ]; then
    rm -rf "$folder"
    "$1" "$folder" "${@:2}"
    echo "$*" >"$folder/.made-by"
  fi
}

from_conda() { micromamba create --quiet --yes --channel conda-forge --prefix "$@"; }

from_npm() { npm install --silent --prefix "$@"; }

windows_from_conda() {
  from_conda "$@" --platform win-64
  # On Linux, micromamba puts pure Python packages in lib/, which Wine would take for Lib/.
  cp -r "$1"/lib/python3.*/site-packages "$1/Lib"
  rm -r "${1:?}/lib"
  # Linux's mypy has its sources beside its binaries, so Windows can run that.
  need_python
  cp -r "$tools"/python/lib/python3.9/site-packages/mypy "$1/Lib/site-packages"
  cp "$1/python.exe" "$1/python3.exe"
}

# Unpacks packages with their dependencies. The machine's own package lists are not touched.
arm64_from_debian() {
  local root=$1 suite=$2 state=$1/apt
  mkdir -p "$state"/{lists,archives}/partial
  touch "$state/status"
  echo "deb $(apt-get indextargets --no-release-info --format '$(REPO_URI)' | head -n 1) $suite main" \
    >"$state/sources.list"
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state"
    -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-)
  "${apt[@]}" update
  "${apt[@]}" install --download-only --no-install-recommends "${@:3}"
  for package in "$state"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
  ln -s usr/lib "$root/lib"
  rm -r "$state"
}

need_compilers() {
  from_debian build-essential python3 flex bison clang clang-format clang-tidy libclang-rt-dev \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user locales procps
}

# The oldest Python that the client supports, with its tools.
need_python() {
  once python from_conda python=3.9 ruff mypy pytest numpy pip setuptools wheel
  export PATH="$PATH:$tools/python/bin" PYTHON_FOR_CLIENT="$tools/python/bin/python3"
}

need_newest_node() {
  once node from_conda nodejs
  export OTHER_NODE="$tools/node/bin/node"
}

need_release_tools() {
  from_debian build-essential gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  once zig from_conda zig=0.15
  export ZIG="$tools/zig/bin/zig"
}

need_other_runtimes() {
  once deno from_conda deno
  # The programs that conda-forge's Bun compiles do not find its libraries.
  once bun from_npm @oven/bun-linux-x64@1.5
  export BUN="$tools/bun/node_modules/@oven/bun-linux-x64/bin/bun" DENO="$tools/deno/bin/deno"
}

need_arm64_node() {
  from_debian qemu-user
  once arm64 arm64_from_debian trixie nodejs
  export ARM64_ROOT="$tools/arm64"
}

need_windows_node() {
  from_debian build-essential wine wine64
  once windows windows_from_conda nodejs=22 python=3.9 pytest mypy_extensions pathspec typing_extensions
  export WINDOWS_TOOLS="$tools/windows" WINEPREFIX="$tools/wine"
}
