"""The types of client/sdk.proto in TypeScript, and what reads them from WebAssembly's memory."""

from typing import NamedTuple

from protos import Enum, Field, Message, Mistake, Proto, pascal_case
from sdk_types import abi_fields, enumerators, messages_in


class Reading(NamedTuple):
    type: str
    # With {} for the address.
    expression: str
    size: int = 4
    alignment: int = 4


READINGS = {
    "bool": Reading("boolean", "heap.flag({})"),
    "int32": Reading("number", "heap.int32({})"),
    "uint32": Reading("number", "heap.uint32({})"),
    "uint64": Reading("bigint", "heap.uint64({})", 8, 8),
    "float": Reading("number", "heap.float({})"),
    "double": Reading("number", "heap.double({})", 8, 8),
    "string": Reading("string", "heap.text({})"),
    "Id": Reading("number", "heap.uint32({})"),
    "EntityId": Reading("EntityId", "heap.uint32({})"),
    "Duration": Reading("number", "heap.float({})"),
    "Vector": Reading("Vector", "heap.vector({})", 12),
    "Aim": Reading("Aim", "heap.aim({})", 8),
}

# An id in a field of one of these names is read as the name that it has in that list.
LIST_OF = {"ability": "abilities", "attribute": "attributes", "effect": "effects", "input": "tags",
           "item": "items", "montage": "montages", "pawn": "pawns", "tag": "tags"}

IMPORTS = """import type { Heap } from "./heap";
import type { Names } from "./names";
import type { Aim, EntityId, Vector } from "./types";
"""


def lower_first(name: str) -> str:
    return name[0].lower() + name[1:]


def camel_case(name: str) -> str:
    return lower_first(pascal_case(name))


def words_of(enum: str) -> str:
    return f"{lower_first(enum)}Words"


def reading_of(field: Field) -> Reading:
    if field.is_enum:
        return Reading(field.type, f"heap.word({{}}, {words_of(field.type)})")
    if field.type == "Id" and field.name in LIST_OF:
        return Reading("string | undefined", f'names.at({{}}, "{LIST_OF[field.name]}")')
    if field.type == "Duration" and field.is_optional:
        return Reading("number | undefined", "heap.floatUnlessNegative({})")
    if field.type not in READINGS:
        raise Mistake(f"sdk.proto: {field.name}: TypeScript cannot read a {field.type}")
    return READINGS[field.type]


def laid_out(sdk: Proto, message: Message) -> list[tuple[Field, int]]:
    """Each field of the C struct, with its offset on wasm32."""
    fields = []
    offset = 0
    for field, _ in abi_fields(sdk, message):
        reading = reading_of(field)
        offset += -offset % reading.alignment
        fields.append((field, offset))
        offset += reading.size
    return fields


def doc_comment(lines: list[str], indent: str = "") -> str:
    return f"{indent}/** {' '.join(lines)} */\n" if lines else ""


def enum_text(enum: Enum) -> str:
    words = "".join(f'  "{lower_first(name)}",\n' for name in enumerators(enum))
    return (f"export const {words_of(enum.name)} = [\n{words}] as const;\n"
            f"export type {enum.name} = (typeof {words_of(enum.name)})[number];\n")


def record_text(sdk: Proto, message: Message) -> str:
    members = values = ""
    for field, offset in laid_out(sdk, message):
        reading = reading_of(field)
        members += doc_comment(field.comment, "  ")
        members += f"  readonly {camel_case(field.name)}: {reading.type};\n"
        values += f"    {camel_case(field.name)}: {reading.expression.format(f'at + {offset}')},\n"
    names = ", names: Names" if "names.at(" in values else ""
    record = message.name
    return (f"export interface {record} {{\n{members}}}\n\n"
            f"export function read{record}(heap: Heap, at: number{names}): {record} {{\n"
            f"  return {{\n{values}  }};\n}}\n")


def offsets_text(sdk: Proto) -> str:
    structs = "".join(
        f"  {message.option('c')}: {{\n" +
        "".join(f"    {field.name}: {offset},\n" for field, offset in laid_out(sdk, message)) +
        "  },\n" for message in messages_in(sdk, "c"))
    return ("/** The offsets above, for a test to hold against the header. */\n"
            f"export const recordLayouts = {{\n{structs}}};\n")


def records(sdk: Proto) -> str:
    return "\n".join([IMPORTS, *(enum_text(enum) for enum in sdk.enums),
                      *(record_text(sdk, message) for message in messages_in(sdk, "c")),
                      offsets_text(sdk)])
