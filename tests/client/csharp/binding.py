"""The tests that the C# binding must pass under each runtime. Most are methods in checks/."""

import os
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

import c_header
import rig

HERE = Path("tests/client/csharp")
BINDING = sorted(Path("client/csharp").glob("*.cs"))
CHECKS = sorted(HERE.glob("checks/*.cs"))
EXAMPLE = Path("examples/csharp_client/Program.cs")
LIBRARY = Path(os.environ.get("GASWORKS_TEST_LIBRARY", "build/libgasworks_client.so")).absolute()


class Binding(rig.Rig):
    built: Path
    # What runs a program in `built`.
    runtime: str | Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.built = Path(folder.name)
        (cls.built / "libgasworks_client.so").symlink_to(LIBRARY)
        rig.run("cc", "-shared", "-fPIC", "-Iclient/c", "-xc", "-", "-o",
                cls.built / "liblayouts.so", stdin=c_header.library_source())

    def run_program(self, name: str, *arguments: str) -> str:
        return rig.run(self.runtime, self.built / name, *arguments,
                       env={"LD_LIBRARY_PATH": str(self.built), "LC_ALL": "C.UTF-8"})

    def run_checks(self, sources: Iterable[Path], server: rig.Server | None = None) -> None:
        """Each in a process of its own, and in a match of its own name."""
        addresses = [server.addresses["game"], server.addresses["websocket"]] if server else []
        for source in sources:
            names = re.findall(r"public static void (\w+)\(\)", source.read_text("utf-8"))
            self.assertTrue(names)
            for name in names:
                with self.subTest(name):
                    if server:
                        server.admin("CreateMatch", match_id=name)
                    self.run_program("checks.exe", f"{source.stem}.{name}", *addresses)

    def serve_pack(self) -> rig.Server:
        # So that only the binding can end the connection of a client that is forgotten.
        patient = "idle_ms=600000,stall_ms=600000"
        return self.serve(pack=HERE / "pack.yaml", env={"GASWORKS_LIMIT": patient})

    def test_every_field_is_read_from_where_c_puts_it(self) -> None:
        self.assertEqual(self.run_program("checks.exe", "Layouts.PrintSamples").splitlines(),
                         [f"{struct} {c_header.csharp_name(struct, field)}=1"
                          for struct, field, _ in c_header.samples()])

    def test_every_option_is_written_where_c_reads_it(self) -> None:
        self.assertEqual(self.run_program("checks.exe", "Layouts.PrintOptions").splitlines(),
                         [f"{field.replace('_', '')} {field}=1"
                          for field, _ in c_header.fields("gasworks_options")])

    def test_the_enums_that_are_not_generated_have_the_headers_values(self) -> None:
        prefixes = {"SocketOwner": "GASWORKS_SOCKETS_", "SocketOutputKind": "GASWORKS_OUTPUT_"}
        self.assertEqual(self.run_program("checks.exe", "Layouts.PrintEnums").splitlines(),
                         [f"{enum} {name} {value}" for enum, prefix in prefixes.items()
                          for name, value in c_header.constants(prefix).items()])

    def test_without_a_server(self) -> None:
        self.run_checks([HERE / "checks/Offline.cs"])

    def test_against_a_server(self) -> None:
        self.run_checks([HERE / "checks/Playing.cs", HERE / "checks/OwnSockets.cs"],
                        self.serve_pack())

    def test_the_example_predicts_a_shot_and_sees_it_confirmed(self) -> None:
        printed = self.run_program("example.exe", self.serve().addresses["websocket"])
        self.assertRegex(printed, "^predicted: RifleShot hits entity")
        self.assertIn("server: RifleShot is valid\n", printed)
        self.assertIn("level Yard, predicting: True\nscores: 0 to 0\nC♯: team 1, health 100\n"
                      "items: Rifle, Shotgun, Sword\nabilities: SwitchWeapon, Dodge", printed)
