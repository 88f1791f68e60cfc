"""A recorded match gives the server's own hash on another platform.

Usage: same_bits_test.py Linux|Windows|Wasm|Arm64
"""

import os
import subprocess
import sys
import unittest
from pathlib import Path

from platforms import ARM64, LINUX, WASM, WINDOWS, Platform, need
from rig import PATIENCE_SECONDS, Rig

RECORDER = os.environ["GASWORKS_TEST_RECORDER"]
MATCHES = ("examples/arena", "examples/arena junkyard", "examples/heroes junkyard",
           "examples/lanes")


def player_for(platform: Platform) -> Path:
    folder = Path(f"build/sdk-{platform.name}/tests/system/same_bits")
    return folder / f"same_bits{platform.program_suffix}"


class SameBits(Rig):
    platform: Platform

    def test_each_match_ends_as_it_did_where_it_was_recorded(self) -> None:
        results = set()
        for match in MATCHES:
            with self.subTest(match):
                recording = self.folder() / "recording"
                with recording.open("wb") as file:
                    recorded = subprocess.run([RECORDER, *match.split()], stdout=file, check=True,
                                              stderr=subprocess.PIPE, timeout=PATIENCE_SECONDS)
                results.add(recorded.stderr)
                player = self.start("sh", "-c", 'exec "$@" < "$0"', recording,
                                    *self.platform.emulator, player_for(self.platform),
                                    env=self.platform.environment)
                self.assertEqual(player.exit_code(), 0, player.log())
                self.assertEqual(player.output(), recorded.stderr.decode())
        self.assertEqual(len(results), len(MATCHES), "the hash tells no match from another")


class Linux(SameBits):
    platform = LINUX


class Windows(SameBits):
    platform = WINDOWS


class Wasm(SameBits):
    platform = WASM


class Arm64(SameBits):
    platform = ARM64


if __name__ == "__main__":
    chosen = {"Linux": LINUX, "Windows": WINDOWS, "Wasm": WASM, "Arm64": ARM64}[sys.argv[1]]
    need(player_for(chosen))
    chosen.need_emulator()
    unittest.main(verbosity=2)
