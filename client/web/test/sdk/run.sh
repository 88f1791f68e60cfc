#!/bin/sh
# Runs tests that need the WebAssembly core, or skips them: test/sdk/run.sh PROGRAM.ts [ARGUMENT...]
set -eu
cd "$(dirname "$0")/../.."

export GASWORKS_WASM_SDK="${GASWORKS_WASM_SDK:-$PWD/../../build/sdk/wasm}"
if [ ! -f "$GASWORKS_WASM_SDK/gasworks_client.wasm" ]; then
  echo "Skipped: the predicting TypeScript client, whose core scripts/build-sdk wasm builds." >&2
  [ "${GASWORKS_TEST_EVERY_PLATFORM:-}" = 1 ] && exit 1
  exit 77
fi
exec test/run.sh "$@"
