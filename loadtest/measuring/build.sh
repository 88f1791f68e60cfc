#!/usr/bin/env bash
# build.sh TARGET...: installs what is missing, and builds those targets of the release build.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/common.sh

install_for run
# The tests' libraries may be missing. A build folder that exists configures itself.
[[ -f build/build.ninja ]] || configure release -DGASWORKS_BUILD_TESTS=OFF
build release "$@"
