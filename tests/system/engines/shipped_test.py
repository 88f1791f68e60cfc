"""What scripts/build-sdk leaves is small, whole, and keeps to itself.

Usage: shipped_test.py Linux|Windows|Wasm
"""

import json
import re
import sys
import unittest
from pathlib import Path

from platforms import LINUX, WASM, WINDOWS, Platform
from rig import run

HEADER = Path("client/c/gasworks.h").read_text()
FUNCTIONS = set(re.findall(r"^GASWORKS_API [^(]*\b(\w+)\(", HEADER, re.M))
CORE = {"boost", "glm", "xxhash"}
TRANSPORTS = {"libsodium", "mbedtls", "nghttp2", "wslay"}


class Shipped(unittest.TestCase):
    platform: Platform
    most_bytes: int
    inside: set[str]
    other_files: set[str] = set()

    def setUp(self) -> None:
        self.folder = self.platform.shipped()
        self.library = self.folder / self.platform.library

    def test_it_holds_the_library_and_todays_header(self) -> None:
        self.assertEqual({each.name for each in self.folder.iterdir()} - {self.library.name},
                         {"gasworks.h", "LICENSE", "licences"} | self.other_files)
        self.assertEqual((self.folder / "gasworks.h").read_text(), HEADER)

    def test_it_is_small(self) -> None:
        self.assertLessEqual(self.library.stat().st_size, self.most_bytes)

    def test_all_that_is_inside_has_its_licence_and_its_version(self) -> None:
        licences = {each.stem: each.read_text() for each in (self.folder / "licences").iterdir()}
        versions = dict(line.split() for line in licences.pop("VERSIONS").splitlines())
        self.assertEqual(set(licences), self.inside)
        self.assertEqual(set(versions), self.inside)
        for name, text in licences.items():
            self.assertTrue(re.search("(?i)warrant", text), f"{name} has no licence's text")

    def test_it_names_no_folder_of_the_machine_that_built_it(self) -> None:
        self.assertFalse(f"{Path.cwd()}/".encode() in self.library.read_bytes())


class Linux(Shipped):
    platform = LINUX
    most_bytes = 4_000_000
    inside = CORE | TRANSPORTS | {"gcc-runtime"}

    def test_it_needs_only_the_c_library(self) -> None:
        needed = re.findall(r"\(NEEDED\).*\[(.+)\]", run("readelf", "--dynamic", self.library))
        self.assertEqual(set(needed) - {"libm.so.6", "ld-linux-x86-64.so.2"}, {"libc.so.6"})

    def test_the_c_library_of_ubuntu_22_04_is_late_enough(self) -> None:
        minors = re.findall(r"GLIBC_2\.(\d+)", run("readelf", "--version-info", self.library))
        self.assertLessEqual(max(map(int, minors)), 35)

    def test_it_exports_the_headers_functions_and_nothing_else(self) -> None:
        listed = run("nm", "--dynamic", "--defined-only", "--just-symbols", self.library)
        self.assertEqual(set(listed.split()), FUNCTIONS)


class Windows(Shipped):
    platform = WINDOWS
    most_bytes = 4_000_000
    inside = CORE | TRANSPORTS | {"gcc-runtime", "mingw-w64"}
    other_files = {"gasworks_client.lib"}

    def headers(self) -> str:
        return run("x86_64-w64-mingw32-objdump", "--private-headers", self.library)

    def test_it_needs_only_what_windows_has(self) -> None:
        self.assertEqual(set(re.findall(r"dll name: (\S+)\.dll", self.headers().lower())),
                         {"advapi32", "crypt32", "kernel32", "msvcrt", "ws2_32"})

    def test_it_exports_the_headers_functions_and_nothing_else(self) -> None:
        table = self.headers().split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
        self.assertEqual(set(re.findall(r"\] (\S+)", table)), FUNCTIONS)

    def test_the_import_library_has_them_all(self) -> None:
        listed = run("llvm-nm-14", self.folder / "gasworks_client.lib")
        self.assertEqual(set(re.findall(r" __imp_(\w+)", listed)), FUNCTIONS)


class Wasm(Shipped):
    platform = WASM
    most_bytes = 1_500_000
    inside = CORE | {"llvm-runtime", "wasi-libc"}

    def names_of(self, kind: str) -> set[str]:
        module = "new WebAssembly.Module(fs.readFileSync(process.argv[1]))"
        listed = run("node", "--print", f"JSON.stringify(WebAssembly.Module.{kind}({module}))",
                     self.library)
        return {each["name"] for each in json.loads(listed)}

    def test_it_asks_its_host_only_for_the_time_and_to_say_why_it_aborts(self) -> None:
        self.assertEqual(self.names_of("imports"), {"clock_time_get", "fd_write"})

    def test_it_exports_the_headers_functions_and_its_memory(self) -> None:
        self.assertEqual(self.names_of("exports"),
                         FUNCTIONS | {"_initialize", "memory", "malloc", "free"})


if __name__ == "__main__":
    {"Linux": LINUX, "Windows": WINDOWS, "Wasm": WASM}[sys.argv[1].split(".")[0]].shipped()
    unittest.main(verbosity=2)
