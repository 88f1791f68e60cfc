"""The code that carries each field by its name: from the wire to C++, and from C++ to C."""

from protos import Field, Message, Mistake, Proto
from sdk_types import abi_fields, cpp_fields, messages_in, spelling_of
from wire_fields import Member, members_of


def shown(member: Member, field: Field, place: str) -> str:
    held = {"Id": "std::uint32_t", "EntityId": "std::uint32_t", "Duration": "sim::Duration",
            "string": "std::string_view"}.get(field.type, spelling_of(field).cpp)
    if held != member.type or (member.is_optional and field.type != "Id"):
        raise Mistake(f"{place}: it cannot hold game.proto's "
                      f"{'optional ' * member.is_optional}{member.field.type}")
    return f"from.{member.name}{'.value_or(kNoId)' if member.is_optional else ''}"


def show_functions(game: Proto, message: Message) -> list[str]:
    sources = {name: members_of(game, name) for name in message.options.get("shows", [])}
    statements: dict[str, list[str]] = {name: [] for name in sources}
    for field in cpp_fields(message):
        if not sources or field.is_list or "derived" in field.options:
            continue
        place = f"sdk.proto: {message.name}.{field.name}"
        found = [(name, member) for name, members in sources.items() for member in members
                 if member.name == field.name]
        if len(found) != 1:
            raise Mistake(f"{place}: exactly one of game.proto's {', '.join(sources)} must have a "
                          "field of this name, which in Entity and OwnState must be optional")
        name, member = found[0]
        statements[name].append(f"to.{field.name} = {shown(member, field, place)};")
    return ["\n".join([f"inline void show_fields(const wire::{name}Fields& "
                       f"{'from' if body else '/*from*/'}, "
                       f"{message.option('cpp')}& {'to' if body else '/*to*/'}) {{", *body, "}\n"])
            for name, body in statements.items()]


def show(game: Proto, sdk: Proto) -> str:
    return "\n".join([
        "// Sets the fields that the SDK passes on as they come.\n#pragma once\n",
        '#include "client/cpp/records.h"\n#include "wire/view/fields.h"\n',
        "namespace gasworks::client {\n",
        *(each for message in messages_in(sdk, "cpp") for each in show_functions(game, message)),
        "}\n"])


def lay_out(sdk: Proto) -> str:
    return "\n".join([
        "// From the SDK's structs to the ABI's, but for the fields that only the ABI has.",
        '#pragma once\n\n#include "client/c/abi_value.h"\n#include "client/cpp/records.h"\n',
        "namespace gasworks::client {\n",
        *("\n".join([f"inline {message.option('c')} abi_fields("
                     f"const {message.option('cpp')}& from) {{",
                     f"{message.option('c')} to{{}};",
                     *(f"to.{field.name} = abi_value(from.{path});"
                       for field, path in abi_fields(sdk, message)
                       if "c_only" not in field.options),
                     "return to;\n}\n"])
          for message in messages_in(sdk, "c") if message.option("cpp")),
        "}\n"])
