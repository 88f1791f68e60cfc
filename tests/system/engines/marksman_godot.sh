#!/usr/bin/env bash
# The marksman in Godot: marksman_godot.sh ADDRESS MATCH_ID PLAYERS. four_clients_test.py says what
# it does.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
build=$here/../../../build

if [[ ! -x $build/tools/bin/godot || ! -d $build/godot/demo/.godot ]]; then
  echo "Skipped: Godot and its addon are not built. scripts/build-godot builds them."
  [[ ${GASWORKS_TEST_EVERY_PLATFORM:-} == 1 ]] && exit 1 || exit 77
fi

# The demo's project has the addon, already imported. Its own scene is not run.
XDG_DATA_HOME=$build/godot-native/home exec "$build/tools/bin/godot" --headless --no-header \
  --max-fps 60 --path "$build/godot/demo" --script "$here/marksman.gd" -- "$@"
