"""Fails if a public name that surface.txt lists has gone or changed (docs/compatibility.md).

Usage: surface.py GASWORKS_BINARY [--record], from the repository's root. --record adds the names
that are new, and never drops one.
"""

import hashlib
import importlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RECORD = Path("tests/system/compatibility/surface.txt")
PACK = "examples/arena"
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if not name.startswith("GASWORKS_") and not name.lower().endswith("_proxy")}


def output_of(*command: str) -> bytes:
    return subprocess.run(command, stdout=subprocess.PIPE, env=ENVIRONMENT, check=True).stdout


def protocol() -> Iterator[str]:
    descriptors = importlib.import_module("google.protobuf.descriptor_pb2")

    def members(prefix: str, messages: Any, enums: Any) -> Iterator[str]:
        for enum in enums:
            yield from (f"proto {prefix}{value.name} = {value.number}" for value in enum.value)
        for message in messages:
            for field in message.field:
                kind = field.type_name or field.Type.Name(field.type).removeprefix("TYPE_").lower()
                label = "repeated " if field.label == field.LABEL_REPEATED else ""
                if field.HasField("oneof_index"):
                    oneof = message.oneof_decl[field.oneof_index].name
                    label = "optional " if field.proto3_optional else f"oneof {oneof} "
                yield f"proto {prefix}{message.name}.{field.name} = {field.number} {label}{kind}"
            yield from members(f"{prefix}{message.name}.", message.nested_type, message.enum_type)

    with tempfile.NamedTemporaryFile() as compiled:
        sources = map(str, Path("proto").glob("gasworks/v1/*.proto"))
        output_of("protoc", "-Iproto", f"--descriptor_set_out={compiled.name}", *sources)
        files = descriptors.FileDescriptorSet.FromString(Path(compiled.name).read_bytes()).file
    for file in files:
        for line in members("", file.message_type, file.enum_type):
            yield line.replace(".gasworks.v1.", "")
        for service in file.service:
            for call in service.method:
                yield (f"rpc {file.package}.{service.name}/{call.name} "
                       f"{'stream ' * call.client_streaming}{call.input_type[1:]} -> "
                       f"{'stream ' * call.server_streaming}{call.output_type[1:]}")


def c_abi() -> Iterator[str]:
    text = re.sub(r"/\*.*?\*/|^#.*?$", "", Path("client/c/gasworks.h").read_text("utf-8"),
                  flags=re.S | re.M)
    text = " ".join(text.split())
    declared = r"GASWORKS_API (.*?);|(GASWORKS_\w+ = \d+)|(typedef \w+ \w+);"
    for declaration in re.findall(declared, text):
        yield "c " + "".join(declaration).replace("( ", "(")
    for name, fields in re.findall(r"typedef struct (\w+) \{(.*?); \}", text):
        for place, field in enumerate(fields.split(";")):
            yield f"c struct {name} {place:02} {field.strip()}"


def csharp_types() -> Iterator[str]:
    text = " ".join(path.read_text("utf-8") for path in Path("client/csharp").glob("*.cs"))
    text = " ".join(re.sub(r"//.*|\[MarshalAs.*?\]", "", text).split())
    for name, values in re.findall(r"public enum (\w+) \{(.*?)\}", text):
        for number, value in enumerate(re.findall(r"\w+", values)):
            yield f"csharp {name}.{value} = {number}"
    for name, body in re.findall(r"public (?:struct|sealed class) (\w+) \{(.*?)\}", text):
        for kind, fields in re.findall(r"public (\S+) ([\w, ]+);", body):
            yield from (f"csharp {name}.{field} {kind}" for field in fields.split(", "))


def commands(binary: str, *words: str) -> Iterator[str]:
    name = " ".join(("command gasworks", *words))
    yield name
    help_text = output_of(binary, *words, "--help").decode()
    for flag in re.findall(r"^  (?:-\w,)?(--[\w-]+)", help_text, re.M):
        if flag != "--help":
            yield f"{name} {flag}"
    listed = re.search(r"^Subcommands:\n(.*?)(^$|\Z)", help_text, re.M | re.S)
    for word in re.findall(r"^  ([\w-]+)", listed[1] if listed else "", re.M):
        yield from commands(binary, *words, word)


def settings(binary: str) -> Iterator[str]:
    text = output_of(binary, "serve", PACK, "--print-config").decode()
    for name in re.findall(r"(\w+)=", text):
        yield f"variable {name}" if name.isupper() else f"limit {name}"


def keys_of(value: Any, prefix: str = "") -> Iterator[str]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield prefix + key
        yield from keys_of(inner, f"{prefix}{key}.")


def running_server(binary: str) -> Iterator[str]:
    ports = [f"--{port}-port=0" for port in ("game", "admin", "metrics", "web")]
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
        [binary, "serve", PACK, "--data-dir", folder, "--workers=1", "--log-level=error", *ports],
        stdout=subprocess.PIPE, env=ENVIRONMENT, text=True,
    ) as server:
        try:
            addresses = {}
            for line in server.stdout or ():
                if line == "ready\n":
                    break
                name, address = line.split(":", 1)
                addresses[name] = address.strip()
            yield from (f"serve prints {name}" for name in addresses if name != "page")
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(addresses["metrics"]) as page:
                metrics = page.read().decode()
            summary = output_of(binary, "bots", "--players=1", "--seconds=1", "--json",
                                "--server", addresses["game"])
        finally:
            server.send_signal(signal.SIGINT)
    yield from (f"bots json {key}" for key in json.loads(summary))
    yield from (f"metric {typed}" for typed in re.findall(r"^# TYPE (.*)$", metrics, re.M))
    for name, label, value in re.findall(r'^(\w+)\{(\w+)="(.*?)"', metrics, re.M):
        if label in ("ability", "version", "operation"):
            yield f"metric {name} label {label}"
        elif label != "le":
            yield f"metric {name} label {label}={value}"


def files() -> Iterator[str]:
    values = Path("deploy/helm/gasworks/values.yaml").read_text("utf-8")
    chart = importlib.import_module("yaml").safe_load(values)
    yield from (f"chart {key}" for key in keys_of(chart))
    for path in Path("migrations").glob("*.sql"):
        yield f"migration {path.name} {hashlib.sha256(path.read_bytes()).hexdigest()[:16]}"


def main() -> int:
    binary = sys.argv[1]
    found = {*protocol(), *c_abi(), *csharp_types(), *commands(binary), *settings(binary),
             *running_server(binary), *files()}
    promised = set(RECORD.read_text("utf-8").splitlines())
    if sys.argv[2:] == ["--record"]:
        promised |= found
        RECORD.write_text("".join(f"{line}\n" for line in sorted(promised)), "utf-8")
    for line in sorted(promised - found):
        print(f"gone or changed: {line}")
    print(f"{len(promised & found)} names kept, {len(promised - found)} broken, "
          f"{len(found - promised)} not yet recorded")
    return 0 if promised and promised <= found else 1


if __name__ == "__main__":
    sys.exit(main())
