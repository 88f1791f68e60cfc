"""Runs Godot on the addon that scripts/build-godot has built."""

import os
import shutil
import sys
from pathlib import Path

import rig
from rig import GASWORKS, SKIPPED, Process, Rig, Server

HERE = Path(__file__).absolute().parent
GODOT = Path("build/tools/bin/godot").absolute()
ADDON = Path("build/godot/addons/gasworks").absolute()
# It has the addon, already imported. A suite runs in place of its scene.
DEMO = Path("build/godot/demo").absolute()
COMPLAINT = r"(?m)^(SCRIPT |SHADER )?(ERROR|WARNING): "


class GodotRig(Rig):
    maxDiff = None

    def private_home(self) -> dict[str, str]:
        home = str(self.folder())
        return {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "CACHE")}

    def start_godot(self, *arguments: str | Path, project: Path = DEMO,
                    env: dict[str, str] | None = None) -> Process:
        return self.start(GODOT, "--headless", "--no-header", "--path", project, *arguments,
                          env={**self.private_home(), **(env or {})})

    def assert_clean_exit(self, godot: Process) -> None:
        self.assertEqual(godot.exit_code(), 0, godot.output() + godot.log())
        self.assertNotRegex(godot.log(), COMPLAINT, godot.log())

    def suite_environment(self, server: Server) -> dict[str, str]:
        return {"GASWORKS_TEST_PROGRAM": str(Path(GASWORKS).absolute()),
                "GASWORKS_SERVER": server.addresses["game"],
                "GASWORKS_ADMIN_SERVER": server.addresses["admin"],
                "GASWORKS_TEST_WEBSOCKET": server.addresses["websocket"]}

    def suite_arguments(self, name: str) -> list[str | Path]:
        return ["--max-fps", "120", "--script", HERE / "support/run_suite.gd", "--",
                HERE / f"suites/{name}.gd"]

    def start_suite(self, name: str, server: Server, project: Path = DEMO,
                    env: dict[str, str] | None = None) -> Process:
        return self.start_godot(*self.suite_arguments(name), project=project,
                                env={**self.suite_environment(server), **(env or {})})

    def assert_passes(self, suite: Process) -> None:
        """A suite fails by itself on any error or warning that it did not expect."""
        code = suite.exit_code()
        print(suite.output(), end="", flush=True)
        self.assertEqual(code, 0, suite.log())
        self.assertRegex(suite.output(), r"(?m)^All [1-9]\d* hold\.$")
        self.assertNotRegex(suite.log(), "leaked|still in use", suite.log())


def need(thing: Path | str) -> None:
    """A file, or the name of a program. Without it, the whole test program is skipped."""
    if thing.exists() if isinstance(thing, Path) else shutil.which(thing):
        return
    why = f"there is no {thing}. scripts/build-godot gets it."
    if os.environ.get("GASWORKS_TEST_EVERY_PLATFORM") == "1":
        sys.exit(f"GASWORKS_TEST_EVERY_PLATFORM is set, but {why}")
    print(f"Skipped: {why}")
    sys.exit(SKIPPED)


def main(*also_needed: Path | str) -> None:
    for thing in (GODOT, DEMO / ".godot", *also_needed):
        need(thing)
    rig.main()
