#include "content/draft/curve_tables.h"

#include <algorithm>

#include "content/diagnostics/spelling.h"
#include "content/draft/draft.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kTablesToSuggest = 4;

std::string_view without_extension(std::string_view file) {
  const std::size_t end = file.find_last_of("./");
  return end != std::string_view::npos && file[end] == '.' ? file.substr(0, end) : file;
}

std::string table_stem(const std::string& file) {
  return std::string(without_extension(file).substr(file.rfind('/') + 1));
}

// As a formula must spell it.
std::string curve_call(const std::string& name) {
  const bool plain = name.find_first_of(",)") == std::string::npos;
  return plain ? "curve(" + name + ')' : "curve('" + name + "')";
}

}  // namespace

bool names_table(std::string_view name, std::string_view file) {
  const auto is_end_of = [name](std::string_view path) {
    if (name.size() > path.size()) return false;
    const std::size_t start = path.size() - name.size();
    return (start == 0 || path[start - 1] == '/') && same_name(path.substr(start), name);
  };
  // "./" is the pack's own folder, for a table whose whole path is the end of another's.
  if (name.starts_with("./")) return same_name(name.substr(2), without_extension(file));
  return is_end_of(without_extension(file)) || is_end_of(file);
}

std::string shortest_table_name(const std::string& file,
                                const std::function<bool(const std::string&)>& is_enough) {
  const std::string_view bare = without_extension(file);
  for (const std::string_view path : {bare, std::string_view(file)}) {
    for (std::size_t start = path.size(); start-- > 0;) {
      if (start > 0 && path[start - 1] != '/') continue;
      if (std::string name(path.substr(start)); is_enough(name)) return name;
    }
  }
  return "./" + std::string(bare);
}

sim::CurveId CurveTables::define(const std::string& file, const std::string& row,
                                 const Location& location, Draft& draft) {
  std::vector<Row>& namesakes = rows_[sim::fold_case(row)];
  draft.work.spend(namesakes.size(), location);
  if (const auto known = std::ranges::find(namesakes, file, &Row::file); known != namesakes.end()) {
    return known->curve;
  }
  // The first takes the bare name, so that `curves` cannot. No name has a line break.
  const std::optional<std::size_t> index = draft.curves.define(
      {namesakes.empty() ? row : file + '\n' + row, location}, draft.diagnostics);
  if (!index) return {};
  draft.pack.curves.emplace_back().name = row;
  namesakes.push_back({file, row, sim::CurveId::at(*index)});
  if (namesakes.size() > 1) {
    for (const Row* shared : {&namesakes.front(), &namesakes.back()}) {
      draft.pack.curves[shared->curve.value].name = table_stem(shared->file) + '.' + shared->name;
    }
  }
  return namesakes.back().curve;
}

// A row's own name comes first, as it may have dots too.
std::vector<const CurveTables::Row*> CurveTables::rows_called(std::string_view name,
                                                              const Location& location,
                                                              Draft& draft) const {
  const std::string lower = sim::fold_case(name);
  std::vector<const Row*> found;
  for (std::size_t start = 0; start < lower.size(); ++start) {
    if (start > 0 && lower[start - 1] != '.') continue;
    const auto namesakes = rows_.find(std::string_view(lower).substr(start));
    if (namesakes == rows_.end()) continue;
    draft.work.spend(namesakes->second.size() * (start + 1), location);
    for (const Row& row : namesakes->second) {
      if (start == 0 || names_table(name.substr(0, start - 1), row.file)) found.push_back(&row);
    }
    if (start == 0 && !found.empty()) break;
  }
  return found;
}

std::string CurveTables::address_of(const Row& row, const Location& location, Draft& draft) const {
  const auto is_enough = [&](const std::string& table) {
    const std::string address = table + '.' + row.name;
    return !draft.curves.find(address) && rows_called(address, location, draft).size() == 1;
  };
  return shortest_table_name(row.file, is_enough) + '.' + row.name;
}

void CurveTables::report_unknown(std::string_view name, const Location& location,
                                 Draft& draft) const {
  if (!draft.curves.complete()) return;
  NearestName nearest(name);
  if (draft.diagnostics.may_search(name, 2 * draft.curves.all().size())) {
    for (const Definition& own : draft.curves.all()) {
      if (own.body != nullptr) nearest.consider(own.name);
    }
    const bool may_name_a_table = name.find('.') != std::string_view::npos;
    for (const auto& [key, namesakes] : rows_) {
      for (const Row& row : namesakes) {
        if (namesakes.size() == 1) nearest.consider(row.name);
        if (namesakes.size() > 1 || may_name_a_table) {
          nearest.consider(table_stem(row.file) + '.' + row.name);
        }
      }
    }
  }
  draft.diagnostics.error(location, "unknown curve " + in_quotes(name) + nearest.hint());
}

std::optional<std::size_t> CurveTables::resolve(std::string_view name, const Location& location,
                                                Draft& draft) const {
  const std::optional<std::size_t> own = draft.curves.find(name);
  if (own && draft.curves[*own].body != nullptr) return own;
  const std::vector<const Row*> rows = rows_called(name, location, draft);
  if (rows.size() == 1) return rows.front()->curve.value;
  if (rows.empty()) {
    report_unknown(name, location, draft);
    return std::nullopt;
  }
  std::string message =
      "the curve " + in_quotes(name) + " is in " + std::to_string(rows.size()) + " tables; write ";
  for (std::size_t i = 0; i < std::min(rows.size(), kTablesToSuggest); ++i) {
    if (i > 0) message += i + 1 == rows.size() ? " or " : ", ";
    message += curve_call(address_of(*rows[i], location, draft));
  }
  draft.diagnostics.error(location, message + (rows.size() > kTablesToSuggest ? ", ..." : ""));
  return std::nullopt;
}

}  // namespace gasworks::content
