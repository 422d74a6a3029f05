#!/bin/sh
# The mocha suite on an addon built with AddressSanitizer and UBSan, on Linux with gcc.
# The ordinary build is made again afterwards.
set -eu
cd "$(dirname "$0")/.."
trap 'npm run --silent build >/dev/null 2>&1' EXIT

sanitize='-fsanitize=address,undefined -fno-sanitize-recover=all'
CC=gcc CXX=g++ CFLAGS="$sanitize -O1 -g" CXXFLAGS="$sanitize" LDFLAGS="$sanitize" \
  npm run --silent build >/dev/null

# Node itself leaks at exit. The core's own tests and the memory tests look for leaks of ours.
LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 \
  node_modules/.bin/mocha --reporter dot --timeout 120000
