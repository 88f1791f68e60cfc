"""The Unity package that scripts/build-unity makes."""

import json
import re
import shutil
import tarfile
from pathlib import Path
from typing import Any

import yaml

import binding
import rig

LINUX = "Plugins/Linux/x86_64/libgasworks_client.so"
WINDOWS = "Plugins/Windows/x86_64/gasworks_client.dll"


def meta_of(asset: Path) -> Any:
    return yaml.load(Path(f"{asset}.meta").read_text(), yaml.BaseLoader)


class Package(rig.Rig):
    def build(self, *libraries: str) -> Path:
        """The script only copies a library, so the Linux one serves under either name."""
        sdk = self.folder() / "an sdk"
        for library in map(Path, libraries):
            platform = sdk / library.parts[1].lower()
            (platform / "licences").mkdir(parents=True)
            (platform / "licences/inside.txt").write_text("a licence")
            shutil.copy(binding.LIBRARY, platform / library.name)
        rig.run("scripts/build-unity", sdk)
        return sdk / "unity/com.gasworks.client"

    def test_the_manifest_is_of_this_release_and_its_sample_is_there(self) -> None:
        package = self.build(LINUX)
        manifest = json.loads((package / "package.json").read_text())
        self.assertEqual(manifest["name"], package.name)
        self.assertRegex(Path("CMakeLists.txt").read_text(),
                         rf"VERSION {re.escape(manifest['version'])}\s")
        self.assertTrue(list((package / manifest["samples"][0]["path"]).glob("*.cs")))
        self.assertEqual(json.loads((package / "Gasworks.asmdef").read_text())["name"], "Gasworks")
        self.assertEqual((package / "LICENSE.md").read_text(), Path("LICENSE").read_text())
        self.assertEqual((package / "Licences~/Linux/inside.txt").read_text(), "a licence")
        self.assertFalse((package / "Plugins/Windows").exists())

    def test_every_asset_has_a_guid_of_its_own_that_never_changes(self) -> None:
        package = self.build(LINUX, WINDOWS)
        assets = [path for path in package.rglob("*") if path.suffix != ".meta"
                  and not path.name.endswith("~") and "Licences~" not in path.parts]
        guids = {meta_of(asset)["guid"] for asset in assets}
        self.assertEqual(len(guids), len(assets))
        self.assertEqual(len(list(package.rglob("*.meta"))), len(assets))
        # Scenes hold this one, so the file must not move.
        self.assertEqual(meta_of(package / "Unity/GasworksSession.cs")["guid"],
                         "d7dd9de5fcbc833f3d49396df758c81a")

    def test_each_library_is_for_its_own_editor_and_player_alone(self) -> None:
        package = self.build(LINUX, WINDOWS)
        for library, system, player in (LINUX, "Linux", "Linux64"), (WINDOWS, "Windows", "Win64"):
            self.assertEqual((package / library).read_bytes(), binding.LIBRARY.read_bytes())
            rows = meta_of(package / library)["PluginImporter"]["platformData"]
            enabled = {name: row["second"]["settings"] for row in rows
                       for name in row["first"].values() if row["second"]["enabled"] == "1"}
            self.assertEqual(set(enabled), {"Editor", player})
            self.assertEqual(enabled["Editor"]["OS"], system)
            self.assertEqual(enabled[player]["CPU"], "x86_64")

    def test_the_tarball_is_the_folder_and_the_same_each_time(self) -> None:
        package, again = self.build(LINUX), self.build(LINUX)
        self.assertEqual(Path(f"{package}.tgz").read_bytes(), Path(f"{again}.tgz").read_bytes())
        with tarfile.open(f"{package}.tgz") as archive:
            self.assertEqual({member.name for member in archive if member.isfile()},
                             {f"package/{path.relative_to(package)}"
                              for path in package.rglob("*") if path.is_file()})

    def test_with_no_library_it_says_what_to_run(self) -> None:
        with self.assertRaisesRegex(AssertionError, "has no client library. Run scripts/build-sdk"):
            self.build()


if __name__ == "__main__":
    rig.main()
