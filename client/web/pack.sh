#!/bin/sh
# Builds dist, which `npm pack` then ships. GASWORKS_WASM_SDK names a folder that
# `scripts/build-sdk wasm` has left, to use in place of building one.
set -eu
cd "$(dirname "$0")"

[ -n "${GASWORKS_WASM_SDK:-}" ] || ../../scripts/build-sdk wasm >&2
sdk=${GASWORKS_WASM_SDK:-../../build/sdk/wasm}
./prepare.sh

rm -rf dist
node_modules/.bin/tsc --project tsconfig.pack.json >&2
# The sources are written for bundlers, but Node wants each import's whole name.
find dist -type f -exec sed -i -E 's#( from |import\()"(\.\.?/[^".]*)"#\1"\2.js"#g' {} +

cp "$sdk/gasworks_client.wasm" dist/sdk/
printf 'export default "data:application/wasm;base64,%s";\n' \
  "$(base64 --wrap=0 "$sdk/gasworks_client.wasm")" >dist/sdk/inlined_core.js
cp ../../LICENSE .
cp -R "$sdk/licences" dist/
