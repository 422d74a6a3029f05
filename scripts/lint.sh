#!/bin/sh
# Needs clang-format, clang-tidy, ruff and mypy on PATH.
set -eu
cd "$(dirname "$0")/.."

npx eslint .
npx prettier --log-level warn --check .
npx tsc

node_headers=$(node -p "path.join(process.execPath, '../../include/node')")
includes="-Isrc/core -isystem src/generated -isystem $node_headers -isystem node_modules/node-addon-api"
c_files=$(find src/core src/node test -name "*.[ch]" -o -name "*.cc")
clang-format --dry-run --Werror $c_files
echo "$c_files" | grep "\.c$" |
  xargs -P 2 -I {} clang-tidy --quiet {} -- -std=c11 $includes -DPROPERTY=check_parse \
    -DSTEVE_OPTIONAL_SHORTCUTS
clang-tidy --quiet src/node/addon.cc -- -std=c++17 $includes -DNAPI_DISABLE_CPP_EXCEPTIONS

ruff check --quiet .
ruff format --quiet --check .
mypy
