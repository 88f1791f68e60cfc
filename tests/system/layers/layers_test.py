"""The build enforces the layers, and the architecture page draws the same ones."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["GASWORKS_TEST_PROGRAM"]).parent
PAGE = Path("docs/architecture.md")


def declared_links():
    """For each folder of the product, the folders whose headers it may include."""
    rows = [line.split(" ") for line in (BUILD / "layers/layers.txt").read_text().splitlines()]
    folders = {target: folder for target, folder, _ in rows}
    return {
        folder: {folders[link] for link in links.split(",") if link in folders} - {folder}
        for _, folder, links in rows
        if not folder.startswith(("tests/", "examples/", "loadtest/peers/"))
    }


def arrows_of(links):
    """Those that no longer path implies."""

    def below(folder):
        return links[folder].union(*map(below, links[folder]))

    reach = {folder: below(folder) for folder in links}
    return {
        f"{folder} --> {link}"
        for folder in links
        for link in links[folder]
        if not any(link in reach[other] for other in links[folder])
    }


def cmake(*arguments):
    return subprocess.run(
        ["cmake", *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


class Diagram(unittest.TestCase):
    def test_it_has_the_arrows_that_the_build_declares_and_no_other(self):
        drawn = {
            f"{folder} --> {link}"
            for folder, links in re.findall(r"^  (\S+) --> (.+)$", PAGE.read_text(), re.MULTILINE)
            for link in links.split(" & ")
        }
        self.assertEqual(drawn, arrows_of(declared_links()))


class Planting(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.tree = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        shutil.copy("CMakeLists.txt", cls.tree)
        for folder in ("client", "cmake", "examples", "net", "proto", "sim", "wire"):
            shutil.copytree(folder, cls.tree / folder,
                            ignore=shutil.ignore_patterns("node_modules"))

    def build_with(self, file, line, target):
        """What the build says, with `line` at the end of `file`, if it fails."""
        path = self.tree / file
        clean = path.read_text()
        self.addCleanup(path.write_text, clean)
        path.write_text(f"{clean}{line}\n")
        build = self.tree / "build"
        options = ("-GNinja", "-DGASWORKS_BUILD_SERVER=OFF", "-DGASWORKS_BUILD_TESTS=OFF")
        result = cmake("-S", self.tree, "-B", build, *options)
        if result.returncode == 0:
            result = cmake("--build", build, "--target", target)
        return " ".join(result.stdout.split()) if result.returncode != 0 else ""

    def test_an_include_that_points_up_fails_the_build(self):
        said = self.build_with("sim/core/math.h", '#include "sim/state/actor.h"',
                               "gasworks_sim_core")
        self.assertIn("sim/core/math.h: sim/state/actor.h belongs to gasworks_sim_state", said)

    def test_an_include_that_points_down_passes(self):
        line = '#include "sim/core/math.h"'
        said = self.build_with("sim/state/actor.h", line, "gasworks_sim_state_includes")
        self.assertEqual(said, "")

    def test_a_relative_path_is_no_way_round(self):
        said = self.build_with("sim/core/math.h", '#include "../state/actor.h"',
                               "gasworks_sim_core")
        self.assertIn("must be named from the project's root", said)

    def test_a_link_that_points_up_fails_the_build(self):
        line = "target_link_libraries(gasworks_sim_core PRIVATE gasworks::net_core)"
        said = self.build_with("sim/core/CMakeLists.txt", line, "gasworks_sim_core")
        self.assertIn("which is not a layer below it", said)


if __name__ == "__main__":
    unittest.main()
