"""Reads a .proto file, through protoc, into what the generators need of it."""

import importlib
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

descriptors = importlib.import_module("google.protobuf.descriptor_pb2")
unknown_fields = importlib.import_module("google.protobuf.unknown_fields")


class Mistake(Exception):
    """In a .proto file. Its text names the place and the cause."""


@dataclass
class Field:
    name: str
    number: int
    # "uint32", or the name of a message or an enum.
    type: str
    is_message: bool
    is_enum: bool
    is_list: bool
    is_optional: bool
    default: str
    comment: list[str]
    options: dict[str, list[str]]
    # The name of its `oneof`, if it is in one.
    oneof: str = ""


@dataclass
class Message:
    name: str
    fields: list[Field]
    options: dict[str, list[str]]

    def option(self, name: str) -> str:
        return self.options.get(name, [""])[0]


@dataclass
class Enum:
    name: str
    values: dict[str, int]
    comment: list[str]


@dataclass
class Proto:
    messages: dict[str, Message]
    enums: list[Enum]


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def read_proto(root: str, name: str) -> Proto:
    with tempfile.TemporaryDirectory() as folder:
        compiled = Path(folder, "descriptors")
        command = ["protoc", f"-I{root}", "--include_source_info", f"-o{compiled}", name]
        if subprocess.run(command, check=False).returncode != 0:
            raise Mistake(f"{root}/{name}: protoc refuses it")
        file = descriptors.FileDescriptorSet.FromString(compiled.read_bytes()).file[0]
    comments = {tuple(place.path): [line.strip() for line in place.leading_comments.splitlines()]
                for place in file.source_code_info.location}
    option_names = {option.number: option.name for option in file.extension}

    def options_of(declared: Any) -> dict[str, list[str]]:
        options: dict[str, list[str]] = {}
        for option in unknown_fields.UnknownFieldSet(declared.options):
            if option.data:
                text = option.data.decode() if isinstance(option.data, bytes) else ""
                options.setdefault(option_names[option.field_number], []).append(text)
        return options

    def field_of(message: Any, field: Any, path: tuple[int, ...]) -> Field:
        scalar = field.Type.Name(field.type).removeprefix("TYPE_").lower()
        is_optional = (field.proto3_optional if file.syntax == "proto3"
                       else field.label == field.LABEL_OPTIONAL)
        is_alternative = field.HasField("oneof_index") and not is_optional
        return Field(field.name, field.number, field.type_name.split(".")[-1] or scalar,
                     scalar == "message", scalar == "enum", field.label == field.LABEL_REPEATED,
                     is_optional, field.default_value, comments[path], options_of(field),
                     message.oneof_decl[field.oneof_index].name if is_alternative else "")

    def message_of(message: Any, place: int) -> Message:
        path = (file.MESSAGE_TYPE_FIELD_NUMBER, place, message.FIELD_FIELD_NUMBER)
        fields = [field_of(message, field, (*path, index))
                  for index, field in enumerate(message.field)]
        return Message(message.name, fields, options_of(message))

    return Proto(
        {each.name: message_of(each, place) for place, each in enumerate(file.message_type)},
        [Enum(each.name, {value.name: value.number for value in each.value},
              comments[file.ENUM_TYPE_FIELD_NUMBER, place])
         for place, each in enumerate(file.enum_type)])
