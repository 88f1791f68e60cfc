"""The platforms that the client is built for: how to compile a game for each, and how to run it."""

import os
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from rig import SKIPPED, Process, Rig, run

HERE = Path(__file__).parent
RANGE = HERE / "range.yaml"


def skip(why: str) -> NoReturn:
    """Ends the whole test program."""
    if os.environ.get("GASWORKS_TEST_EVERY_PLATFORM") == "1":
        sys.exit(f"GASWORKS_TEST_EVERY_PLATFORM is set, but {why}")
    print(f"Skipped: {why}")
    sys.exit(SKIPPED)


def need(thing: str | Path, script: str = "scripts/platform-tools") -> None:
    """A file, or the name of a program."""
    if not (thing.exists() if isinstance(thing, Path) else shutil.which(thing)):
        skip(f"there is no {thing}. {script} gets it.")


@dataclass(frozen=True)
class Platform:
    name: str
    program_suffix: str = ""
    library: str = ""
    compiler: str = ""
    emulator: tuple[str, ...] = ()
    environment: dict[str, str] = field(default_factory=dict)

    def shipped(self) -> Path:
        folder = Path("build/sdk", self.name)
        need(folder, f"scripts/build-sdk {self.name}")
        return folder

    def need_emulator(self) -> None:
        if self.emulator:
            need(self.emulator[0])

    def compile(self, source: Path, folder: Path) -> Path:
        """From the shipped folder alone, and with the library beside the program, as in a game."""
        shipped = self.shipped()
        program = folder / (source.stem + self.program_suffix)
        run(self.compiler, "-Wall", "-Wextra", "-Werror", source, f"-I{shipped}", f"-L{shipped}",
            "-lgasworks_client", "-Wl,-rpath,$ORIGIN", "-o", program)
        shutil.copy(shipped / self.library, folder)
        return program

    def start(self, rig: Rig, *command: str | Path, env: dict[str, str] | None = None) -> Process:
        return rig.start(*self.emulator, *command, env={**self.environment, **(env or {})})


LINUX = Platform("linux", library="libgasworks_client.so", compiler="gcc")
WINDOWS = Platform(
    "windows", ".exe", "gasworks_client.dll", "x86_64-w64-mingw32-gcc-posix", ("wine",),
    {"WINEPREFIX": str(Path("build/wine").absolute()), "WINEDEBUG": "-all", "DISPLAY": "",
     "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="})
WASM = Platform("wasm", ".wasm", "gasworks_client.wasm",
                emulator=("node", "--no-warnings", "--experimental-wasi-unstable-preview1",
                          str(HERE / "run_wasi.mjs")))
ARM64 = Platform("arm64", emulator=("qemu-aarch64",))
