"""Follows the first page of docs/clients/godot.md, with the files and commands that it shows."""

import os
import re
import shlex
import shutil
from pathlib import Path

from godot_rig import COMPLAINT, GODOT, HERE, GodotRig, main
from rig import GASWORKS, Process, Server

PAGE = Path("docs/clients/godot.md").read_text("utf-8").split("\n## ")[1]
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)^```$", re.M | re.S)
# Its result is what this test is skipped without.
ALREADY_RUN = "scripts/build-godot"
LINES_ON_A_PAGE = 100

HANDS_OF_THE_READER = """
[application]
run/main_scene="res://main.tscn"
run/flush_stdout_on_print=true
[autoload]
Hands="*res://hands.gd"
"""
UNPACKED = Path("build/tools/godot").absolute()
LIBRARIES = UNPACKED / "usr/lib/x86_64-linux-gnu"
PRESET = f"""[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="{UNPACKED}/usr/bin/godot-template-release"
"""


class QuickStart(GodotRig):
    def setUp(self) -> None:
        """A stand-in for the repository, with a Godot that needs no screen, and free ports."""
        self.root = self.folder()
        (self.root / "build").mkdir()
        (self.root / "build/gasworks").symlink_to(Path(GASWORKS).absolute())
        (self.root / "build/godot").symlink_to(Path("build/godot").absolute())
        tools = self.folder()
        (tools / "godot").write_text(f'#!/bin/sh\nexec {shlex.quote(str(GODOT))} --headless "$@"\n')
        (tools / "godot").chmod(0o755)
        self.environment = {
            "PATH": f"{tools}:{os.environ['PATH']}", **self.private_home(),
            **{f"GASWORKS_{port}_PORT": "0" for port in ("GAME", "ADMIN", "METRICS", "WEB")}}

    def type_in(self, command: str) -> Process:
        return self.start("sh", "-c", f"cd {shlex.quote(str(self.root))} && exec {command}",
                          env=self.environment)

    def serve_in_background(self, command: str) -> None:
        # The database's own user must be able to reach its folder.
        self.environment["GASWORKS_DATA_DIR"] = str(self.folder())
        server = Server(self.type_in(command))
        self.addCleanup(server.stop)
        self.environment["GASWORKS_SERVER"] = server.addresses["game"]

    def test_it_is_one_page(self) -> None:
        self.assertLessEqual(len(PAGE.splitlines()), LINES_ON_A_PAGE)

    def test_it_leads_from_an_empty_project_to_a_pawn_that_fires(self) -> None:
        *steps, (_, _, promised) = BLOCK.findall(PAGE)
        last_command = steps[-1][2].splitlines()[-1]
        for path, _, text in steps:
            if path:
                (self.root / path).write_text(text)
                continue
            for command in text.splitlines():
                if command.endswith(" &"):
                    self.serve_in_background(command.removesuffix(" &"))
                elif command not in (ALREADY_RUN, last_command):
                    self.assert_clean_exit(self.type_in(command))

        (settings,) = self.root.glob("*/project.godot")
        shutil.copy(HERE / "support/hands.gd", settings.parent)
        with open(settings, "a") as file:
            file.write(HANDS_OF_THE_READER)
        self.assert_prints(self.type_in(last_command), promised)

        with self.subTest("and the game works once it is exported"):
            self.environment["GASWORKS_SERVER"] = self.serve(
                pack=next(self.root.glob("*.yaml"))).addresses["game"]
            self.assert_prints(self.start_exported(settings.parent), promised)

    def assert_prints(self, game: Process, promised: str) -> None:
        game.until("the promised lines", lambda: promised in game.output())
        self.assertNotRegex(game.log(), COMPLAINT, game.log())
        game.kill()

    def start_exported(self, project: Path) -> Process:
        (project / "export_presets.cfg").write_text(PRESET)
        game = self.folder() / "game.x86_64"
        exporter = self.start_godot("--export-release", "Linux", game, project=project)
        self.assertEqual(exporter.exit_code(), 0, exporter.log())
        shutil.rmtree(project)
        # Godot looks for its files beside the running program, which here is Debian's loader.
        program = game.rename(game.with_name("program"))
        shutil.copy(LIBRARIES / "ld-linux-x86-64.so.2", game)
        return self.start(game, "--library-path", f"{LIBRARIES}:{LIBRARIES}/pulseaudio", program,
                          "--headless", env=self.environment)


if __name__ == "__main__":
    main()
