"""What the Python tests share: tools, processes that they stop, and servers on free ports."""

import importlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import unittest
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import grpc

T = TypeVar("T")
GASWORKS = os.environ.get("GASWORKS_TEST_PROGRAM", "build/gasworks")
PATIENCE_SECONDS = 120
SKIPPED = 77
SANITIZER_REPORT = "Sanitizer: |: runtime error: "

# Everything here is on loopback, and takes its settings from the test alone.
for variable in list(os.environ):
    if variable.lower().endswith("_proxy") or re.match("GASWORKS_(?!TEST_)|AGONES_", variable):
        del os.environ[variable]


def tool(name: str) -> str:
    """Its path. Without it, the whole test program is skipped."""
    path = shutil.which(name, path=f"build/tools/bin{os.pathsep}{os.environ['PATH']}")
    if path is None:
        print(f"Skipped: {name} is not installed. scripts/fleet-tools installs it.")
        sys.exit(SKIPPED)
    return path


def run(*command: str | Path, stdin: str = "", env: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=False,
                          env={**os.environ, **(env or {})}, timeout=PATIENCE_SECONDS)
    if done.returncode != 0:
        raise AssertionError(f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def wait_for(what: str, condition: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return result


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def get(url: str) -> str | None:
    """The page, if there is one with status 200."""
    try:
        with urllib.request.urlopen(url, timeout=PATIENCE_SECONDS) as response:
            return str(response.read().decode())
    except OSError:
        return None


def messages(name: str) -> Any:
    """The generated module of proto/gasworks/v1/NAME.proto."""
    return importlib.import_module(f"gasworks.v1.{name}_pb2")


class Process:
    def __init__(self, command: list[str | Path], folder: Path, env: dict[str, str]) -> None:
        self._folder = folder
        with open(folder / "out", "wb") as out, open(folder / "log", "wb") as log:
            self.handle = subprocess.Popen(command, stdout=out, stderr=log,
                                           env={**os.environ, **env})

    def output(self) -> str:
        return (self._folder / "out").read_text()

    def log(self) -> str:
        return (self._folder / "log").read_text()

    def until(self, what: str, condition: Callable[[], T | None]) -> T:
        """Like wait_for, and fails at once if the process ends first."""
        def checked() -> T | None:
            if self.handle.poll() is not None:
                raise AssertionError(f"it ended before {what}:\n{self.log()[-4000:]}")
            return condition()
        return wait_for(what, checked)

    def exit_code(self) -> int:
        return self.handle.wait(PATIENCE_SECONDS)

    def kill(self) -> None:
        self.handle.kill()
        self.handle.wait()


class Server:
    def __init__(self, process: Process) -> None:
        self.process = process
        process.until("the server to start", lambda: process.output().endswith("ready\n"))
        lines = (line.split(":", 1) for line in process.output().splitlines()[:-1])
        self.addresses = {name: address.strip() for name, address in lines}
        self.channel = grpc.insecure_channel(self.addresses["admin"])

    def admin(self, method: str, **fields: Any) -> Any:
        request = getattr(messages("admin"), method + "Request")
        response = getattr(messages("admin"), method + "Response")
        call = self.channel.unary_unary(f"/gasworks.v1.Admin/{method}", request.SerializeToString,
                                        response.FromString)
        return call(request(**fields), timeout=PATIENCE_SECONDS)

    def stop(self) -> None:
        """Without a drain. The private database stops before the server does."""
        self.process.handle.send_signal(signal.SIGINT)
        self.process.exit_code()


class Rig(unittest.TestCase):
    def folder(self) -> Path:
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def start(self, *command: str | Path, env: dict[str, str] | None = None) -> Process:
        process = Process(list(command), self.folder(), env or {})
        self.addCleanup(lambda: self.assertNotRegex(process.log(), SANITIZER_REPORT, process.log()))
        self.addCleanup(process.kill)
        return process

    def serve(self, *flags: str | Path, pack: str | Path = "examples/arena", game_port: int = 0,
              env: dict[str, str] | None = None) -> Server:
        env = {"GASWORKS_WORKERS": "1", **(env or {})}
        server = Server(self.start(
            GASWORKS, "serve", pack, "--data-dir", self.folder(),
            f"--game-port={game_port}", "--admin-port=0", "--metrics-port=0", "--web-port=0",
            *flags, env=env))
        self.addCleanup(server.stop)
        return server

    def make_certificate(self, name: str) -> tuple[Path, Path]:
        folder = self.folder()
        certificate, key = folder / "tls.crt", folder / "tls.key"
        run("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
            "-nodes", "-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}",
            "-out", certificate, "-keyout", key)
        return certificate, key


def main() -> None:
    with tempfile.TemporaryDirectory() as generated:
        run("protoc", "-Iproto", f"--python_out={generated}", *Path("proto").glob("gasworks/*/*"))
        sys.path.append(generated)
        os.environ["PYTHONPATH"] = generated
        unittest.main(verbosity=2)
