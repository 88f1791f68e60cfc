#!/bin/sh
# Installs the locked packages if they are stale, and generates src/generated from the protos.
set -eu
cd "$(dirname "$0")"

if ! cmp -s package-lock.json node_modules/.installed-lock; then
  echo "==> About to install the web client's packages from npm, into client/web/node_modules" >&2
  npm ci --loglevel=error --ignore-scripts --prefer-offline --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock
fi

mkdir -p src/generated
protoc -I ../../proto --plugin=node_modules/.bin/protoc-gen-es \
  --es_out=src/generated --es_opt=target=ts gasworks/v1/content.proto gasworks/v1/game.proto
