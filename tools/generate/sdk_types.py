"""The types of client/sdk.proto in C++, C and C#."""

from dataclasses import replace
from typing import NamedTuple

from protos import Enum, Field, Message, Mistake, Proto, pascal_case


class Spelling(NamedTuple):
    cpp: str
    c: str
    csharp: str
    # Of a C++ member that states no default.
    zero: str = " = 0"


SPELLINGS = {
    "bool": Spelling("bool", "int32_t", "bool", " = false"),
    "int32": Spelling("std::int32_t", "int32_t", "int"),
    "uint32": Spelling("std::uint32_t", "uint32_t", "uint"),
    "uint64": Spelling("std::uint64_t", "uint64_t", "ulong"),
    "float": Spelling("float", "float", "float"),
    "double": Spelling("double", "double", "double"),
    "string": Spelling("std::string", "const char*", "string", ""),
    "Id": Spelling("Id", "gasworks_id", "uint", " = kNoId"),
    "EntityId": Spelling("EntityId", "gasworks_entity_id", "uint"),
    "Duration": Spelling("Duration", "float", "float", "{}"),
    "Vector": Spelling("Vector", "gasworks_vector", "Vector", ""),
    "Aim": Spelling("Aim", "gasworks_aim", "Aim", ""),
}


def spelling_of(field: Field) -> Spelling:
    if field.is_enum:
        return Spelling(field.type, "int32_t", field.type, "{}")
    if field.type not in SPELLINGS and not field.is_message:
        raise Mistake(f"sdk.proto: {field.name}: use an enum or one of {', '.join(SPELLINGS)}")
    return SPELLINGS.get(field.type, Spelling(field.type, "", "", ""))


def messages_in(sdk: Proto, language: str) -> list[Message]:
    return [message for message in sdk.messages.values() if message.option(language)]


def cpp_fields(message: Message) -> list[Field]:
    return [field for field in message.fields if "c_only" not in field.options]


def abi_fields(sdk: Proto, message: Message) -> list[tuple[Field, str]]:
    """In the ABI's order, each with its path in the C++ struct."""
    found = []
    for field in sorted(message.fields, key=lambda each: each.number):
        if field.is_list:
            continue
        if spelling_of(field).c:
            found.append((field, field.name))
            continue
        for inner, path in abi_fields(sdk, sdk.messages[field.type]):
            name = inner.name if inner.name == field.name else f"{field.name}_{inner.name}"
            found.append((replace(inner, name=name), f"{field.name}.{path}"))
    return found


def enumerators(enum: Enum) -> list[str]:
    if list(enum.values.values()) != list(range(len(enum.values))):
        raise Mistake(f"sdk.proto: {enum.name}: number its values from 0, with no gaps")
    return [pascal_case(name.split("_", 1)[1]) for name in enum.values]


def line_comment(lines: list[str], indent: str = "") -> str:
    return "".join(f"{indent}// {line}\n" for line in lines)


def block_comment(lines: list[str]) -> str:
    return "/* " + "\n * ".join(lines) + " */\n" if lines else ""


def cpp_member(field: Field) -> str:
    spelling = spelling_of(field)
    if field.is_list or field.is_optional:
        return f"std::{'vector' if field.is_list else 'optional'}<{spelling.cpp}> {field.name};"
    initial = f" = {field.default}" if field.default else spelling.zero
    return f"{spelling.cpp} {field.name}{initial};"


def cpp(sdk: Proto) -> str:
    messages = messages_in(sdk, "cpp")
    used = {field.type for message in messages for field in message.fields}
    return "\n".join([
        "// The parts of a State.\n#pragma once\n",
        "#include <cstdint>\n#include <optional>\n#include <string>\n#include <vector>\n",
        '#include "client/cpp/types.h"\n\nnamespace gasworks::client {\n',
        *(f"enum class {enum.name} : std::uint8_t {{ k{', k'.join(enumerators(enum))} }};\n"
          for enum in sdk.enums if enum.name in used),
        *("\n".join([f"struct {message.option('cpp')} {{",
                     *(line_comment(each.comment) + cpp_member(each)
                       for each in cpp_fields(message)), "};\n"]) for message in messages),
        "}\n"])


def c(sdk: Proto) -> str:
    return "\n".join([
        *(block_comment(enum.comment) + "enum { " +
          ", ".join(f"GASWORKS_{name} = {number}" for name, number in enum.values.items()) + " };\n"
          for enum in sdk.enums),
        *("\n".join([f"typedef struct {message.option('c')} {{",
                     *(f"{block_comment(each.comment)}{spelling_of(each).c} {each.name};"
                       for each, _ in abi_fields(sdk, message)),
                     f"}} {message.option('c')};\n"]) for message in messages_in(sdk, "c"))])


def csharp_name(field: Field, struct: str) -> str:
    # C# lets no member have the name of its type.
    return "Id" if pascal_case(field.name) == struct else pascal_case(field.name)


def csharp_read(field: Field) -> str:
    """StructReader has a method for each type."""
    if field.is_enum:
        return f"({field.type})from.Int()"
    return f"from.{spelling_of(field).csharp.capitalize()}()"


def csharp_struct(sdk: Proto, message: Message) -> str:
    name = message.option("csharp")
    fields = [field for field, _ in abi_fields(sdk, message)]
    return "\n".join([
        f"  public struct {name} {{",
        *(f"{line_comment(each.comment, '    ')}    "
          f"public {spelling_of(each).csharp} {csharp_name(each, name)};" for each in fields),
        f"\n    internal static readonly Func<StructReader, {name}> Read = from => new {name} {{",
        *(f"      {csharp_name(each, name)} = {csharp_read(each)}," for each in fields),
        "    };\n  }\n"])


def csharp(sdk: Proto) -> str:
    return "\n".join([
        "// The values of client/c/gasworks.h. Each is a copy that may be kept.",
        "using System;\n\nnamespace Gasworks {\n",
        *("\n".join([f"{line_comment(enum.comment, '  ')}  public enum {enum.name} {{",
                     *(f"    {name}," for name in enumerators(enum)), "  }\n"])
          for enum in sdk.enums),
        *(csharp_struct(sdk, message) for message in messages_in(sdk, "csharp")),
        "}\n"])
