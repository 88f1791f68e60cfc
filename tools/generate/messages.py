"""wire/messages: a C++ class for each message of the game's protocol, and its enums' words."""

from graphlib import TopologicalSorter

from protos import Enum, Field, Message, Mistake, Proto, pascal_case

NUMBERS = {"bool": "bool", "uint32": "std::uint32_t", "uint64": "std::uint64_t",
           "int32": "std::int32_t", "sint32": "std::int32_t", "int64": "std::int64_t",
           "float": "float", "double": "double"}
STRINGS = ("string", "bytes")
CODINGS = {"sint32": "As::kZigZag", "string": "As::kText"}


def type_of(field: Field) -> str:
    if field.is_message or field.is_enum:
        return field.type
    if field.type not in (*NUMBERS, *STRINGS):
        raise Mistake(f"{field.name}: use a message, an enum or one of "
                      f"{', '.join((*NUMBERS, *STRINGS))}")
    return NUMBERS.get(field.type, "std::string")


def is_number(field: Field) -> bool:
    return not field.is_message and field.type not in STRINGS


def may_be_absent(field: Field) -> bool:
    return not field.is_list and (field.is_message or field.is_optional or bool(field.oneof))


def member(field: Field) -> str:
    kind = type_of(field)
    if field.is_list:
        return f"Repeated<{kind}> {field.name}_;"
    if may_be_absent(field):
        return f"{'std::optional' if is_number(field) else 'Child'}<{kind}> {field.name}_;"
    return f"{kind} {field.name}_{'{}' if is_number(field) else ''};"


def accessors(field: Field) -> list[str]:
    name, held, kind = field.name, f"{field.name}_", type_of(field)
    read = kind if is_number(field) else f"const {kind}&"
    given = kind if is_number(field) else "std::string_view"
    clear = f"void clear_{name}() {{ clear_value({held}); }}"
    if field.is_list:
        return [f"const Repeated<{kind}>& {name}() const {{ return {held}; }}",
                f"{read} {name}(int index) const {{ return {held}[index]; }}",
                f"int {name}_size() const {{ return {held}.size(); }}",
                f"Repeated<{kind}>* mutable_{name}() {{ return &{held}; }}",
                f"{kind}* add_{name}() {{ return {held}.Add(); }}" if field.is_message
                else f"void add_{name}({given} value) {{ *{held}.Add() = value; }}", clear]

    value, place = held, held
    if may_be_absent(field) and is_number(field):
        value = f"{held}.value_or({kind}{{}})"
    elif may_be_absent(field):
        value, place = f"*{held}", f"{held}.make()"
    choose = f"if (!has_{name}()) clear_{field.oneof}();" if field.oneof else ""
    lines = [f"{read} {name}() const {{ return {value}; }}"]
    if may_be_absent(field):
        lines.append(f"bool has_{name}() const {{ return {held}.has_value(); }}")
    if may_be_absent(field) or not is_number(field):
        lines.append(clear)
    if not field.is_message:
        lines.append(f"void set_{name}({given} value) {{ {choose} {place} = value; }}")
    if not is_number(field):
        lines.append(f"{kind}* mutable_{name}() {{ {choose} return &{place}; }}")
    return lines


def oneofs_of(message: Message) -> dict[str, list[Field]]:
    return {field.oneof: [each for each in message.fields if each.oneof == field.oneof]
            for field in message.fields if field.oneof}


def declaration(message: Message) -> str:
    numbers = ", ".join(f"k{pascal_case(each.name)}FieldNumber = {each.number}"
                        for each in message.fields)
    oneofs = [f"enum {pascal_case(name)}Case {{ {name.upper()}_NOT_SET, "
              f"{', '.join(f'k{pascal_case(each.name)}' for each in fields)} }};\n"
              f"{pascal_case(name)}Case {name}_case() const;\nvoid clear_{name}();\n"
              for name, fields in oneofs_of(message).items()]
    return "\n".join([
        f"class {message.name} : public Message<{message.name}> {{\n public:",
        f"enum : int {{ {numbers} }};\n" if numbers else "",
        *(line for field in message.fields for line in accessors(field)), "", *oneofs,
        "void Clear();\nbool merge_field(const wire::ProtoReader& field);",
        "void write(wire::ProtoWriter out) const;",
        *(["\n private:", *map(member, message.fields)] if message.fields else []), "};\n"])


def definitions(message: Message) -> str:
    name, fields = message.name, sorted(message.fields, key=lambda each: each.number)
    if not fields:
        return (f"void {name}::Clear() {{}}\n"
                f"bool {name}::merge_field(const wire::ProtoReader& /*field*/) {{ return true; }}\n"
                f"void {name}::write(wire::ProtoWriter /*out*/) const {{}}\n")

    def cleared(some: list[Field]) -> str:
        return "".join(f"clear_value({each.name}_);" for each in some)

    def coding(field: Field) -> str:
        return CODINGS.get(field.type, "As::kPlain")

    def case(field: Field) -> str:
        choose = (f"if (holds<{type_of(field)}>(field) && !has_{field.name}()) "
                  f"clear_{field.oneof}();" if field.oneof else "")
        return (f"case {field.number}: {choose} "
                f"return read_field<{coding(field)}>(field, {field.name}_);")

    functions = [
        f"void {name}::Clear() {{ {cleared(fields)} }}",
        f"bool {name}::merge_field(const wire::ProtoReader& field) {{ switch (field.number()) {{"
        f"{''.join(map(case, fields))} default: return true; }} }}",
        f"void {name}::write(wire::ProtoWriter out) const {{" + "".join(
            f"write_field<{coding(each)}>(out, {each.number}, {each.name}_);"
            for each in fields) + "}"]
    for oneof, alternatives in oneofs_of(message).items():
        functions += [
            f"void {name}::clear_{oneof}() {{ {cleared(alternatives)} }}",
            f"{name}::{pascal_case(oneof)}Case {name}::{oneof}_case() const {{" + "".join(
                f"if (has_{each.name}()) return k{pascal_case(each.name)};"
                for each in alternatives) + f"return {oneof.upper()}_NOT_SET; }}"]
    return "\n\n".join(functions) + "\n"


def enum_declaration(enum: Enum) -> str:
    if list(enum.values.values()) != list(range(len(enum.values))):
        raise Mistake(f"{enum.name}: number its values from 0, with no gaps")
    return (f"enum {enum.name} : int {{ {', '.join(enum.values)} }};\n"
            f"inline constexpr {enum.name} kLast{enum.name} = {list(enum.values)[-1]};\n"
            f"std::string_view word_for({enum.name} value);\n")


def enum_definition(enum: Enum) -> str:
    prefix = next(iter(enum.values)).removesuffix("UNSPECIFIED")
    cases = "".join(f'case {name}: return "{name.removeprefix(prefix).lower()}";'
                    for name in enum.values)
    return (f"std::string_view word_for({enum.name} value) {{ switch (value) {{ {cases} }} "
            'return "unknown"; }\n')


def header(proto: Proto, name: str, includes: str) -> str:
    held = {message.name: [each.type for each in message.fields if each.type in proto.messages]
            for message in proto.messages.values()}
    words = ['// word_for gives "too_slow" for CLOSE_REASON_TOO_SLOW, and "unknown" for a newer '
             "server's value.\n"] if proto.enums else []
    return "\n".join([
        f"// The messages of {name}.proto, which explains them.\n#pragma once\n",
        "#include <cstdint>\n#include <optional>\n#include <string>\n#include <string_view>\n",
        f'#include "wire/messages/{includes}.h"\n\nnamespace gasworks::msg {{\n',
        *words, *map(enum_declaration, proto.enums),
        *(declaration(proto.messages[each]) for each in TopologicalSorter(held).static_order()),
        "}\n"])


def source(proto: Proto, name: str) -> str:
    return "\n".join([
        f'#include "wire/messages/{name}.h"\n\n#include "wire/messages/coding.h"\n',
        "namespace gasworks::msg {\n", *map(enum_definition, proto.enums),
        *map(definitions, proto.messages.values()), "}\n"])
