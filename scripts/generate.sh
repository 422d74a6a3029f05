#!/bin/sh
# Writes src/generated. The committed output is from flex 2.6.4 and bison 3.8.2.
set -eu
cd "$(dirname "$0")/.."
root=$(pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

node scripts/powers-of-ten.js >src/generated/powers_of_ten.c
bison -Wall -Werror --no-lines --header=src/generated/parser.h -o src/generated/parser.c \
  grammar/parser.y

# flex writes its report on backing up to the current folder.
cd "$scratch"
flex --backup --noline -o scanner.c "$root/grammar/scanner.l"
if ! grep -qx 'No backing up.' lex.backup; then
  cat lex.backup >&2
  echo 'The scanner backs up. Add a "cut short" rule for each state above.' >&2
  exit 1
fi
mv scanner.c "$root/src/generated/"
