#include "tests/fuzz/targets/script.h"

#include <google/protobuf/unknown_field_set.h>

#include "wire/messages/proto_writer.h"

namespace gasworks::fuzz {

std::vector<ScriptStep> parse_script(std::string_view script) {
  using Field = google::protobuf::UnknownField;
  google::protobuf::UnknownFieldSet fields;
  std::vector<ScriptStep> steps;
  if (!fields.ParseFromArray(script.data(), static_cast<int>(script.size()))) return steps;
  for (int i = 0; i < fields.field_count(); ++i) {
    const Field& field = fields.field(i);
    ScriptStep& step = steps.emplace_back();
    step.kind = field.number();
    if (field.type() == Field::TYPE_VARINT) step.number = field.varint();
    if (field.type() == Field::TYPE_LENGTH_DELIMITED) step.bytes = field.length_delimited();
  }
  return steps;
}

void add_step(std::string& script, int kind, std::uint64_t number) {
  wire::ProtoWriter(script).present_varint(kind, number);
}

void add_step(std::string& script, int kind, std::string_view bytes) {
  wire::ProtoWriter(script).nested(kind, [&] { script += bytes; });
}

}  // namespace gasworks::fuzz
