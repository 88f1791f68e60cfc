"""wire/view/fields.*: the plain fields of game.proto's view of an actor, as C++ structs."""

from dataclasses import dataclass

from protos import Field, Mistake, Proto, pascal_case

# Each message, and where in an Update it is.
PLACES = {
    "Appearance": "entities.appearance",
    "Entity": "entities",
    "OwnState": "own",
    "AbilitySpec": "own.abilities",
    "ActiveEffect": "own.effects",
    "InventorySlot": "own.inventory",
    "TargetRequest": "own.target_requests",
}
# These say only what changed. Their struct has their `optional` fields, each sent as it changes.
CHANGES = ("Entity", "OwnState")

# The C++ type, and the function of ProtoWriter.
SCALARS = {
    "bool": ("bool", "present_varint"),
    "uint32": ("std::uint32_t", "present_varint"),
    "uint64": ("std::uint64_t", "present_varint"),
    "int64": ("std::int64_t", "present_varint"),
    "sint32": ("std::int32_t", "present_sint"),
    "float": ("float", "present_real"),
    "double": ("double", "present_double"),
    "string": ("std::string_view", "bytes"),
}


@dataclass
class Member:
    field: Field
    name: str
    type: str
    writer: str
    is_optional: bool

    @property
    def is_time(self) -> bool:
        return self.type == "sim::Duration"


def members_of(game: Proto, message: str) -> list[Member]:
    members = []
    for field in game.messages[message].fields:
        if field.is_message or field.is_list or (message in CHANGES and not field.is_optional):
            continue
        if field.is_enum:
            kind, writer = f"msg::{field.type}", "present_varint"
        elif field.type in SCALARS and not (field.type == "string" and field.is_optional):
            kind, writer = SCALARS[field.type]
        else:
            raise Mistake(f"game.proto: {message}.{field.name}: use an enum or one of "
                          f"{', '.join(SCALARS)}; a string cannot be optional")
        name = field.name
        if field.type == "int64" and name.endswith("_us"):
            name, kind = name.removesuffix("_us"), "sim::Duration"
        members.append(Member(field, name, kind, writer,
                              field.is_optional and message not in CHANGES))
    return members


def struct(message: str, members: list[Member]) -> str:
    name = f"{message}Fields"
    lines = [f"std::optional<{each.type}> {each.name};" if each.is_optional
             else f"{each.type} {each.name}{{}};" for each in members]
    return "\n".join([f"struct {name} {{", *lines, "",
                      f"friend bool operator==(const {name}&, const {name}&) = default;", "};"])


def functions(message: str, members: list[Member]) -> list[tuple[str, list[str]]]:
    """The signature and the statements of each."""
    is_change = message in CHANGES
    writes, reads, checks = [], [], []
    for member in members:
        field, held = member.field, f"fields.{member.name}"
        is_text = member.type == "std::string_view"
        is_set = f"!{held}.empty()" if is_text else f"{held} != {member.type}{{}}"
        differs = f"{held} != before.{member.name}" if is_change else is_set
        value = f"{held}.value()" if member.is_optional else held
        writes.append(f"if ({held if member.is_optional else differs}) out.{member.writer}("
                      f"msg::{message}::k{pascal_case(field.name)}FieldNumber, "
                      f"{value}{'.count()' if member.is_time else ''});")
        sent = f"message.{field.name}()"
        read = f"{held} = {f'sim::Duration{{{sent}}}' if member.is_time else sent};"
        reads.append(f"if (message.has_{field.name}()) {read}" if field.is_optional else read)
        if field.type in ("float", "double"):
            checks.append(f'check.finite("{PLACES[message]}.{field.name}", {sent});')

    def signature(start: str, statements: list[str], *parameters: tuple[str, str]) -> str:
        named = (f"{kind} {name if statements else f'/*{name}*/'}" for kind, name in parameters)
        return f"{start}({', '.join(named)})"

    record, source = f"{message}Fields", (f"const msg::{message}&", "message")
    before = [(f"const {record}&", "before")] if is_change else []
    return [
        (signature("void write_fields", writes, ("ProtoWriter", "out"), *before,
                   (f"const {record}&", "fields")), writes),
        (signature("void apply_fields", reads, source, (f"{record}&", "fields")), reads)
        if is_change else (f"{record} read_fields({' '.join(source)})",
                           [f"{record} fields;", *reads, "return fields;"]),
        (signature("void check_fields", checks, ("Checker&", "check"), source), checks),
    ]


def header(game: Proto) -> str:
    records = {message: members_of(game, message) for message in PLACES}
    enums = sorted({each.field.type for members in records.values() for each in members
                    if each.field.is_enum})
    return "\n".join([
        "// The fields of each message that are neither lists nor messages. "
        "game.proto explains them.",
        "// A string is a view of the pack's, or of the message's that it was read from.",
        "#pragma once\n",
        "#include <cstdint>\n#include <optional>\n#include <string_view>\n",
        '#include "sim/core/time.h"\n#include "wire/messages/proto_writer.h"\n',
        "namespace gasworks::msg {",
        *(f"enum {name} : int;" for name in enums),
        *(f"class {message};" for message in PLACES),
        "}\n\nnamespace gasworks::wire {\n\nclass Checker;\n",
        *("\n".join([struct(message, members),
                     *(f"{signature};" for signature, _ in functions(message, members)), ""])
          for message, members in records.items()),
        "}\n"])


def source(game: Proto) -> str:
    return "\n".join([
        '#include "wire/view/fields.h"\n',
        '#include "wire/messages/game.h"\n#include "wire/checker.h"\n',
        "namespace gasworks::wire {\n",
        *("\n".join([signature + " {", *statements, "}\n"]) for message in PLACES
          for signature, statements in functions(message, members_of(game, message))),
        "}\n"])
