#!/bin/sh
# Bundles a program of this folder and runs it in Node: test/run.sh PROGRAM.ts [ARGUMENT...]
set -eu
cd "$(dirname "$0")/.."

program=$1
shift
[ -d node_modules ] || ./prepare.sh
bundle=node_modules/.cache/${program%.ts}.mjs
node_modules/.bin/esbuild "$program" --bundle --platform=node --format=esm --packages=external \
  --log-level=warning --outfile="$bundle"
exec node "$bundle" "$@"
