"""The folder that scripts/build-godot leaves is whole, and its scripts agree with the C header."""

import re
import unittest
from pathlib import Path

from godot_rig import ADDON, main
from rig import run

HEADER = Path("client/c/gasworks.h").read_text()
WINDOWS_OBJDUMP = "x86_64-w64-mingw32-objdump"


class Shipped(unittest.TestCase):
    def test_each_enum_is_the_headers(self) -> None:
        for script, enum, prefix in (("nodes/client.gd", "Status", "STATUS"),
                                     ("nodes/client.gd", "Names", "NAMES"),
                                     ("records/entity.gd", "Kind", "ENTITY"),
                                     ("records/event.gd", "Kind", "EVENT")):
            body = re.findall(rf"enum {enum} {{(.*?)}}", (ADDON / script).read_text(), re.S)[0]
            ours = [(name, str(i)) for i, name in enumerate(re.findall(r"\w+", body))]
            self.assertEqual(ours, re.findall(rf"GASWORKS_{prefix}_(\w+) = (\d+)", HEADER))

    def test_it_has_each_library_that_it_names_and_their_licences(self) -> None:
        named = re.findall(r'"(bin/.+?)"', (ADDON / "gasworks.gdextension").read_text())
        self.assertCountEqual([ADDON / path for path in named], (ADDON / "bin").iterdir())
        for path in ("LICENSE", "licences/linux/VERSIONS.txt", "licences/windows/VERSIONS.txt"):
            self.assertTrue((ADDON / path).exists(), path)

    def test_the_linux_extension_needs_only_the_sdk_and_exports_only_its_entry(self) -> None:
        library = ADDON / "bin/libgasworks_godot.so"
        needed = set(re.findall(r"NEEDED +(\S+)", run("objdump", "-p", library)))
        self.assertEqual(needed - {"libc.so.6", "libm.so.6", "ld-linux-x86-64.so.2"},
                         {"libgasworks_client.so"})
        self.assertEqual(run("nm", "-Dj", "--defined-only", library), "gasworks_godot_init\n")

    def test_the_windows_extension_needs_only_the_sdk_and_exports_only_its_entry(self) -> None:
        tables = run(WINDOWS_OBJDUMP, "-p", ADDON / "bin/gasworks_godot.dll")
        needed = set(re.findall(r"DLL Name: (\S+)", tables))
        self.assertEqual(needed - {"KERNEL32.dll", "msvcrt.dll"}, {"gasworks_client.dll"})
        self.assertEqual(re.findall(r"(?m)^\t\[ *\d+\] (\w+)$", tables), ["gasworks_godot_init"])


if __name__ == "__main__":
    main(ADDON / "bin/gasworks_godot.dll", WINDOWS_OBJDUMP)
