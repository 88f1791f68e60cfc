#!/bin/sh
# Installs the locked packages if they are stale, and compiles the programs into node_modules/.cache.
set -eu
cd "$(dirname "$0")"

if ! cmp -s package-lock.json node_modules/.installed-lock; then
  echo "==> About to install Colyseus from npm, into loadtest/peers/colyseus/node_modules" >&2
  npm ci --loglevel=error --ignore-scripts --prefer-offline --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock
fi

node_modules/.bin/esbuild src/server.ts src/clients.ts --bundle --packages=external \
  --platform=node --target=node18 --format=esm --log-level=warning \
  --outdir=node_modules/.cache --out-extension:.js=.mjs
