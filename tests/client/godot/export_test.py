"""A scene's collision, exported as a level, loads on the server and collides as the scene does."""

import shutil
from pathlib import Path

import yaml

from godot_rig import DEMO, HERE, GodotRig, main
from rig import GASWORKS, Process, run

PLUGIN = """[plugin]
name="Press"
description=""
author=""
version=""
script="press_export.gd"
"""


class Export(GodotRig):
    def setUp(self) -> None:
        self.project = self.folder() / "project"
        self.pack = self.project.parent / "pack"
        shutil.copytree(DEMO, self.project)
        self.pack.mkdir()
        shutil.copy(HERE / "surveyor.yaml", self.pack)
        self.assert_clean_exit(
            self.start_godot("--script", HERE / "support/make_yard.gd", project=self.project))

    def export(self, *scenes: str) -> Process:
        return self.start_godot("-s", "addons/gasworks/level/export_levels.gd", "--", *scenes,
                                project=self.project)

    def exported(self) -> dict[Path, str]:
        return {path: path.read_text() for path in self.pack.glob("yard.*")}

    def test_the_server_collides_where_the_scene_does(self) -> None:
        self.assert_clean_exit(self.export("yard.tscn"))
        self.assertIn("ok: ", run(GASWORKS, "check", "--strict", self.pack))
        level = yaml.safe_load((self.pack / "yard.yaml").read_text())["levels"]["Yard"]
        self.assertIn({"center": [1600, 0, 600], "half_extent": [50, 2000, 600]}, level["boxes"])
        self.assertEqual(level["spawns"], [{"at": [25, 50, 88], "yaw": -30, "team": 1}])
        self.assertEqual(level["places"], {"Gate": [200, 100, 0]})
        self.assertEqual(level["routes"], {"Rounds": ["Gate", [0, 300, 0]]})

        server = self.serve(pack=self.pack)
        for suite in ("exported", "export_errors"):
            with self.subTest(suite):
                self.assert_passes(self.start_suite(suite, server, self.project))

    def test_the_editors_button_writes_what_the_command_does(self) -> None:
        self.assert_clean_exit(self.export("yard.tscn"))
        by_command = self.exported()
        self.assertEqual(len(by_command), 2)
        for path in by_command:
            path.unlink()

        plugin = self.project / "addons/press"
        plugin.mkdir()
        shutil.copy(HERE / "support/press_export.gd", plugin)
        (plugin / "plugin.cfg").write_text(PLUGIN)
        with open(self.project / "project.godot", "a") as settings:
            settings.write('[editor_plugins]\n'
                           'enabled=PackedStringArray("res://addons/press/plugin.cfg")\n')
        editor = self.start_godot("--editor", "yard.tscn", project=self.project)
        self.assertEqual(editor.exit_code(), 0, editor.log())
        self.assertEqual(self.exported(), by_command, editor.log())

    def test_the_command_fails_with_its_reason(self) -> None:
        shutil.rmtree(self.pack)
        for scenes, reason in (([], 'Name the scenes to export after "--".'),
                               (["lost.tscn"], "lost.tscn: there is no such scene."),
                               (["main.tscn"], "main.tscn: it has no GasworksLevel."),
                               (["yard.tscn"], f"Yard: there is no folder {self.pack}.")):
            godot = self.export(*scenes)
            self.assertEqual(godot.exit_code(), 1)
            self.assertIn(reason, godot.log())


if __name__ == "__main__":
    main()
