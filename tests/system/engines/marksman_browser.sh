#!/bin/sh
# The marksman in TypeScript, in Chromium: marksman_browser.sh ws://HOST:PORT MATCH_ID PLAYERS
exec "$(dirname "$0")/../../../client/web/test/sdk/run.sh" test/sdk/marksman.ts "$@"
