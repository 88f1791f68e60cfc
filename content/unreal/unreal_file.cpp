#include "content/unreal/unreal_file.h"

#include <nlohmann/json.hpp>

#include "content/unreal/formats.h"
#include "content/unreal/text.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

constexpr const char* kImportAsDefaults =
    "this is an AttributeMetaData table; import it under attribute_defaults";

bool is_curve_table(UnrealFileKind kind) {
  return kind == UnrealFileKind::kCurveTableCsv || kind == UnrealFileKind::kCurveTableJson;
}

bool is_attribute_table(UnrealFileKind kind) {
  return kind == UnrealFileKind::kAttributeTableCsv || kind == UnrealFileKind::kAttributeTableJson;
}

bool looks_like_json(std::string_view text) {
  if (!text.starts_with('[') && !text.starts_with('{')) return false;
  const std::string_view rest = without_padding(text.substr(1));
  return rest.find_first_of(text[0] == '[' ? "{]" : "\"}") == 0;
}

UnrealFileKind read_any_format(std::string_view file_name, std::string_view text,
                               UnrealFileBuilder& out) {
  const std::string content = sim::fold_case(without_padding(text));
  const std::string name = sim::fold_case(file_name);
  const auto mentions = [&](std::string_view part) {
    return content.find(part) != std::string::npos;
  };
  if (content.empty()) {
    out.error({}, "the file is empty");
  } else if (content.starts_with("version https://git-lfs")) {
    out.error({}, "this is a Git LFS pointer, not the file; run \"git lfs pull\"");
  } else if (looks_like_json(content)) {
    return read_json_table(text, out);
  } else if (mentions("[/script/") || mentions("gameplaytaglist=") || name.ends_with(".ini")) {
    return read_tag_ini(text, out);
  } else {
    return name.ends_with(".json") ? read_json_table(text, out) : read_csv_table(text, out);
  }
  return UnrealFileKind::kUnknown;
}

UnrealFile wrong_kind(UnrealFileKind kind, std::string message) {
  return {.kind = kind, .problems = {{FileProblem::Severity::kError, {}, std::move(message)}}};
}

// The members one to a line, which a person can read and a diff can compare.
std::string json_block(char open, const std::vector<std::string>& members, char close) {
  std::string block(1, open);
  for (const std::string& member : members) {
    (block += &member == members.data() ? "\n    " : ",\n    ") += member;
  }
  return block + (members.empty() ? "" : "\n  ") + close;
}

std::string json_string(const std::string& text) { return nlohmann::json(text).dump(); }

}  // namespace

UnrealFile read_unreal_file(std::string_view file_name, std::string_view bytes) {
  if (bytes.size() > UnrealFileLimits::kFileBytes) {
    return wrong_kind(
        UnrealFileKind::kUnknown,
        "the file is larger than " + std::to_string(UnrealFileLimits::kFileBytes >> 20U) + " MiB");
  }
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return wrong_kind(UnrealFileKind::kUnknown,
                      "this is a workbook or an archive, not text; save the sheet as CSV");
  }
  if (bytes.starts_with("\xC1\x83\x2A\x9E")) {
    return wrong_kind(
        UnrealFileKind::kUnknown,
        "this is an Unreal asset, not text; export it from the editor as CSV or JSON");
  }
  DecodedText decoded = decode_text(bytes);
  if (has_errors(decoded.problems)) return {.problems = std::move(decoded.problems)};
  UnrealFileBuilder out;
  for (FileProblem& warning : decoded.problems) {
    out.warn(warning.position, std::move(warning.message));
  }
  const UnrealFileKind kind = read_any_format(file_name, decoded.text, out);
  return std::move(out).finish(kind);
}

UnrealFile read_unreal_tags(std::string_view file_name, std::string_view bytes) {
  UnrealFile file = read_unreal_file(file_name, bytes);
  if (is_attribute_table(file.kind)) {
    return wrong_kind(file.kind, kImportAsDefaults);
  }
  if (!is_curve_table(file.kind)) return file;
  return wrong_kind(file.kind, "this is a curve table, not a list of tags: it has no Tag column");
}

UnrealFile read_unreal_curves(std::string_view file_name, std::string_view bytes) {
  UnrealFile file = read_unreal_defaults(file_name, bytes);
  if (!is_attribute_table(file.kind)) return file;
  return wrong_kind(file.kind, kImportAsDefaults);
}

UnrealFile read_unreal_defaults(std::string_view file_name, std::string_view bytes) {
  UnrealFile file = read_unreal_file(file_name, bytes);
  if (is_curve_table(file.kind) || is_attribute_table(file.kind) ||
      file.kind == UnrealFileKind::kUnknown) {
    return file;
  }
  return wrong_kind(file.kind, "this is a list of tags, not a curve table");
}

std::string inspect_json(const UnrealFile& file) {
  if (is_attribute_table(file.kind)) {
    std::vector<std::string> rows;
    for (const ImportedAttribute& row : file.attributes) {
      nlohmann::ordered_json values = {{"base", row.base}};
      if (row.min) values["min"] = *row.min;
      if (row.max) values["max"] = *row.max;
      rows.push_back(json_string(row.name) + ": " + values.dump());
    }
    return "{\n  \"attributes\": " + json_block('{', rows, '}') + "\n}\n";
  }
  if (is_curve_table(file.kind)) {
    std::vector<std::string> curves;
    for (const ImportedCurve& curve : file.curves) {
      nlohmann::json keys = nlohmann::json::array();
      for (const ImportedCurve::Key& key : curve.keys) keys.push_back({key.x, key.y});
      curves.push_back(json_string(curve.name) + ": " + keys.dump());
    }
    return "{\n  \"curves\": " + json_block('{', curves, '}') + "\n}\n";
  }
  std::vector<std::string> tags;
  tags.reserve(file.tags.size());
  for (const ImportedTag& tag : file.tags) tags.push_back(json_string(tag.name));
  std::vector<std::string> redirects;
  redirects.reserve(file.redirects.size());
  for (const ImportedRedirect& redirect : file.redirects) {
    redirects.push_back(json_string(redirect.old_name) + ": " + json_string(redirect.new_name));
  }
  return "{\n  \"tags\": " + json_block('[', tags, ']') +
         ",\n  \"redirects\": " + json_block('{', redirects, '}') + "\n}\n";
}

}  // namespace gasworks::content
