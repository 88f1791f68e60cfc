"""What client/c/gasworks.h declares, and a C library of samples for checks/Layouts.cs to read."""

import re
from collections.abc import Iterator
from pathlib import Path

TEXT = " ".join(re.sub(r"/\*.*?\*/|^#.*?$", "", Path("client/c/gasworks.h").read_text("utf-8"),
                       flags=re.S | re.M).split())
STRUCTS = dict(re.findall(r"typedef struct (\w+) \{(.*?); \}", TEXT))
PARTS = {"gasworks_vector": ["x", "y", "z"], "gasworks_aim": ["yaw", "pitch"]}
# They make sense only together, so the checks against a server read them.
LIST_FIELDS = re.compile(r"\w+_count|size|bytes|has_location")
CSHARP_TYPES = {"int32_t": "int", "uint32_t": "uint", "gasworks_id": "uint",
                "gasworks_entity_id": "uint"}


def signatures() -> dict[str, list[str]]:
    """Each function's result and parameters, as C# spells their types."""
    found = {}
    for result, name, parameters in re.findall(r"GASWORKS_API (.*?) (\w+)\((.*?)\);", TEXT):
        types = [result, *re.findall(r" ?([^,]+) \w+(?:,|$)", parameters)]
        found[name] = ["IntPtr" if "*" in each else CSHARP_TYPES.get(each, each) for each in types]
    return found


def constants(prefix: str) -> dict[str, str]:
    return {name.title().replace("_", ""): value
            for name, value in re.findall(rf"{prefix}(\w+) = (\d+)", TEXT)}


def fields(struct: str) -> Iterator[tuple[str, bool]]:
    """Each number's and text's path, and whether it is a text."""
    for declaration in STRUCTS[struct].split("; "):
        kind, name = declaration.rsplit(" ", 1)
        if kind in PARTS:
            yield from ((f"{name}.{part}", False) for part in PARTS[kind])
        elif not LIST_FIELDS.fullmatch(name) and ("*" not in kind or kind == "const char*"):
            yield name, kind == "const char*"


def samples() -> list[tuple[str, str, bool]]:
    """One for each field that the binding reads: a struct in which that field alone is 1."""
    return [(struct, *field) for struct in STRUCTS if struct not in (*PARTS, "gasworks_options")
            for field in fields(struct)]


def csharp_name(struct: str, field: str) -> str:
    """In lower case."""
    return "id" if struct == f"gasworks_{field}" else field.replace("_", "")


def library_source() -> str:
    def literal(struct: str, field: str, is_text: bool) -> str:
        one = '"1"' if is_text else "1"
        located = ", .has_location = 1" * ("has_location" in STRUCTS[struct] and "." in field)
        return f"&({struct}){{.{field} = {one}{located}}}"

    return "\n".join([
        '#include <stdio.h>\n#include "gasworks.h"',
        f"static const void* samples[] = {{{', '.join(literal(*s) for s in samples())}, NULL}};",
        "static const char* structs[] = {" + ", ".join(f'"{s[0]}"' for s in samples()) + "};",
        "const void* sample(int index) { return samples[index]; }",
        "const char* struct_of_sample(int index) { return structs[index]; }",
        "void print_options(const gasworks_options* options) {",
        '  if (options->size != sizeof *options) printf(" size=%u", options->size);',
        *(f'  if (options->{field}) printf(" {field}=%s", options->{field});' if is_text else
          f'  if (options->{field}) printf(" {field}=%g", (double)options->{field});'
          for field, is_text in fields("gasworks_options")),
        '  printf("\\n");\n  fflush(stdout);\n}\n'])
