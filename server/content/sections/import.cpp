// The key `import`: tags, curves and starting values from an Unreal project's own files.
#include "server/content/diagnostics/spelling.h"
#include "server/content/files/file_problems.h"
#include "server/content/files/read_file.h"
#include "server/content/sections/section.h"
#include "server/content/slots/values.h"
#include "server/content/unreal/unreal_file.h"

namespace gasworks::content {
namespace {

// Reading a byte of a table takes about as long as this many comparisons.
constexpr std::size_t kWorkPerImportedByte = 8;

struct Import {
  Location file;
  UnrealFile content;
  bool whole = false;
};

Import read_import(const Node& path, Draft& draft,
                   UnrealFile (*read)(std::string_view, std::string_view)) {
  const std::string name = name_beside(draft.scope.document, path.text);
  Import result{whole_file(draft.files.shown_name(name))};
  try {
    const std::string& bytes = draft.files.read(name, UnrealFileLimits::kFileBytes);
    draft.work.spend(bytes.size() * kWorkPerImportedByte, path.location);
    result.content = read(name, bytes);
    report_file_problems(result.file, result.content.problems, draft.diagnostics);
    result.whole = !has_errors(result.content.problems);
  } catch (const UnreadableFile& error) {
    draft.diagnostics.error(path.location,
                            "cannot import " + in_quotes(*result.file.file) + ": " + error.what());
  }
  return result;
}

void import_tags(std::string_view /*text*/, const Node& path, Draft& draft) {
  const Import table = read_import(path, draft, read_unreal_tags);
  draft.tags.require_declarations();
  if (!table.whole) draft.tags.mark_incomplete();
  for (const ImportedTag& tag : table.content.tags) {
    draft.tags.declare(tag.name, locate(table.file, tag.position), draft.diagnostics);
  }
  for (const ImportedRedirect& redirect : table.content.redirects) {
    draft.tags.add_redirect({redirect.old_name, locate(table.file, redirect.position)},
                            redirect.new_name, true, draft.diagnostics);
  }
}

sim::CurveId add_imported_curve(const ImportedCurve& row, const Location& file, Draft& draft) {
  // One table may be imported both as curves and as starting values.
  const std::optional<std::size_t> known = draft.curves.find(row.name);
  if (known && *draft.curves[*known].location.file == *file.file) return sim::CurveId::at(*known);

  const std::optional<std::size_t> index =
      draft.curves.define({row.name, locate(file, row.position)}, draft.diagnostics);
  if (!index) return {};
  sim::Curve& curve = draft.pack.curves.emplace_back();
  curve.name = row.name;
  for (const ImportedCurve::Key& key : row.keys) curve.keys.push_back({key.x, key.y});
  return sim::CurveId::at(*index);
}

std::vector<sim::CurveId> import_curve_table(const Node& path, Draft& draft) {
  const Import table = read_import(path, draft, read_unreal_curves);
  if (!table.whole) draft.curves.mark_incomplete();
  std::vector<sim::CurveId> curves;
  for (const ImportedCurve& row : table.content.curves) {
    if (const sim::CurveId curve = add_imported_curve(row, table.file, draft)) {
      curves.push_back(curve);
    }
  }
  return curves;
}

void import_curves(std::string_view /*text*/, const Node& path, Draft& draft) {
  import_curve_table(path, draft);
}

void import_attribute_defaults(std::string_view /*text*/, const Node& path, Draft& draft) {
  for (const sim::CurveId curve : import_curve_table(path, draft)) {
    draft.copies.spend(1, path.location);
    draft.attribute_defaults.push_back({.curve = curve});
  }
}

// A row is Group.Set.Attribute, of which the set, the group or both may be left out.
std::string group_of_row(const std::string& row, const Draft& draft) {
  const std::size_t dot = row.find('.');
  const std::string first = row.substr(0, dot);
  const bool names_a_set =
      dot == row.rfind('.') && draft.attribute_sets.find(first) && !draft.pawns.find(first);
  return dot == std::string::npos || names_a_set ? std::string(kDefaultAttributeGroup) : first;
}

// A pack's attributes have unique names, so a row's set does not matter.
void resolve_attribute_defaults(Draft& draft) {
  for (AttributeDefault& row : draft.attribute_defaults) {
    const Definition& curve = draft.curves[row.curve.value];
    const std::string name = curve.name.substr(curve.name.rfind('.') + 1);
    row.group = group_of_row(curve.name, draft);
    row.attribute = id_from<sim::AttributeId>(draft.attributes.find(name));
    if (row.attribute || !draft.attributes.complete()) continue;
    NearestName nearest(name);
    if (draft.diagnostics.may_search(name, draft.attributes.all().size())) {
      for (const Definition& attribute : draft.attributes.all()) nearest.consider(attribute.name);
    }
    draft.diagnostics.warning(curve.location, "this row sets nothing, as there is no attribute " +
                                                  in_quotes(name) + nearest.hint());
  }
}

}  // namespace

Section import_section() {
  const auto files = [](auto read) { return as_each(as_text("a file's path", read)); };
  const Slot record = as_record({
      {"tags", files(import_tags), "Gameplay tag .ini files and tag data tables."},
      {"curves", files(import_curves), "Curve tables, as CSV or JSON."},
      {"attribute_defaults", files(import_attribute_defaults),
       "Curve tables of starting values by level, with rows named Group.Set.Attribute."},
  });
  return {"import", "Files as an Unreal project keeps them. Paths are relative to this file.",
          as_read_elsewhere(record.form()), record.read, resolve_attribute_defaults};
}

}  // namespace gasworks::content
