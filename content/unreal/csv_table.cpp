// Finds a CSV table's delimiter, its header and its kind, and reads it if it lists tags.
#include <algorithm>
#include <limits>
#include <optional>

#include "content/unreal/attribute_rows.h"
#include "content/unreal/formats.h"
#include "content/unreal/table_numbers.h"
#include "content/unreal/text.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

constexpr std::string_view kDelimiters = ",;\t|";
constexpr std::size_t kRowsToSample = 32;

struct CsvLayout {
  UnrealFileKind kind = UnrealFileKind::kUnknown;
  char delimiter = ',';
  std::size_t header = 0;
  int fit = std::numeric_limits<int>::min();
};

bool is_number_cell(const CsvCell& cell) { return is_table_number(cell.text); }
bool is_tag_heading(const CsvCell& cell) { return sim::fold_case(cell.text) == "tag"; }

bool has_values(const CsvRow& row) {
  return std::ranges::any_of(
      row, [](const CsvCell& cell) { return cell.column > 0 && is_number_cell(cell); });
}

// Whether the row starts as the headers that Unreal writes do.
bool has_header_corner(const CsvRow& row) {
  const std::string corner = sim::fold_case(row.front().text);
  return corner == "---" || corner == "name" ||
         (row.front().column > 0 && is_number_cell(row.front()));
}

std::optional<std::size_t> find_tag_header(std::span<const CsvRow> rows) {
  std::optional<std::size_t> header;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (std::ranges::none_of(rows[i], is_tag_heading) || has_values(rows[i])) continue;
    if (rows[i].size() > 1) return i;
    if (!header) header = i;  // A table of one column, unless it turns out to be a title.
  }
  return header;
}

std::optional<std::size_t> find_attribute_header(std::span<const CsvRow> rows) {
  const auto is_base_heading = [](const CsvCell& cell) {
    return attribute_column(cell.text) == AttributeColumn::kBase;
  };
  for (std::size_t i = 0; i < rows.size(); ++i) {
    // Below a curve table's header, it is the name of a curve.
    if (has_values(rows[i]) && has_header_corner(rows[i])) break;
    if (has_values(rows[i]) || std::ranges::none_of(rows[i], is_base_heading)) continue;
    if (rows[i].size() > 1 || rows[i].front().column > 0) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_curve_header(std::span<const CsvRow> rows) {
  const auto first = std::ranges::find_if(rows, has_values);
  if (first == rows.end()) return std::nullopt;
  const auto index = static_cast<std::size_t>(first - rows.begin());
  if (has_header_corner(*first)) return index;

  // A title may hold a number, as in "Version,3". It is narrower than the header below it.
  const auto next = std::find_if(first + 1, rows.end(), has_values);
  if (next != rows.end() && has_header_corner(*next) && next->size() > first->size()) {
    return static_cast<std::size_t>(next - rows.begin());
  }
  // A full row of words above, as in "Name,Level 1,Level 2", is a header that needs fixing.
  if (index > 0 && rows[index - 1].size() >= first->size() &&
      (first->size() > 2 || has_header_corner(rows[index - 1]) ||
       first->front().text.find('.') != std::string::npos)) {
    return index - 1;
  }
  return index;
}

// The right delimiter leaves numbers whole and no other delimiter in a name.
int curve_fit(std::span<const CsvRow> rows) {
  int fit = 0;
  for (const CsvRow& row : rows) {
    for (const CsvCell& cell : row) {
      if (is_number_cell(cell)) {
        ++fit;
      } else if (cell.text.find_first_of(kDelimiters) != std::string::npos) {
        --fit;
      }
    }
  }
  return fit;
}

CsvLayout find_layout(std::string_view text) {
  CsvLayout best;
  for (const char delimiter : kDelimiters) {
    UnrealFileBuilder trial;
    const std::vector<CsvRow> rows = split_csv(text, delimiter, kRowsToSample, trial);
    const std::optional<std::size_t> tags = find_tag_header(rows);
    const std::optional<std::size_t> curves = find_curve_header(rows);
    if (const std::optional<std::size_t> attributes = find_attribute_header(rows);
        attributes && !(tags && rows[*tags].size() > 1)) {
      return {UnrealFileKind::kAttributeTableCsv, delimiter, *attributes};
    }
    if (tags && (rows[*tags].size() > 1 || !curves)) {
      const CsvLayout layout = {UnrealFileKind::kTagTableCsv, delimiter, *tags};
      if (rows[*tags].size() > 1) return layout;
      if (best.kind == UnrealFileKind::kUnknown) best = layout;
    } else if (const int fit = curve_fit(rows); curves && fit > best.fit) {
      best = {UnrealFileKind::kCurveTableCsv, delimiter, *curves, fit};
    }
  }
  return best;
}

}  // namespace

void add_table_tag(std::string_view cell, TextPosition position, UnrealFileBuilder& out) {
  // A column of type FGameplayTag, not FName, is exported as a struct.
  constexpr std::string_view kOpen = "(TagName=\"";
  constexpr std::string_view kClose = "\")";
  if (cell.starts_with(kOpen) && cell.substr(kOpen.size()).ends_with(kClose)) {
    cell = cell.substr(kOpen.size(), cell.size() - kOpen.size() - kClose.size());
  }
  if (cell.empty() || sim::fold_case(cell) == "none") {
    return out.warn(position, "skipped a row that has no tag");
  }
  out.add_tag(cell, position);
}

void read_tag_rows(std::span<const CsvRow> rows, UnrealFileBuilder& out) {
  const CsvRow& header = rows.front();
  const CsvCell& heading = *std::ranges::find_if(header, is_tag_heading);
  if (std::ranges::count_if(header, is_tag_heading) > 1) {
    return out.error(heading.position, "two columns are called Tag; rename one");
  }
  for (const CsvRow& row : rows.subspan(1)) {
    if (std::ranges::equal(row, header, {}, &CsvCell::text, &CsvCell::text)) continue;
    const auto cell = std::ranges::find(row, heading.column, &CsvCell::column);
    if (cell == row.end()) {
      add_table_tag({}, row.front().position, out);
    } else if (row.back().column > header.back().column) {
      out.error(row.back().position,
                "this row has more cells than the header; put quotes around a cell that holds the "
                "delimiter");
    } else {
      add_table_tag(cell->text, cell->position, out);
    }
  }
}

UnrealFileKind read_csv_table(std::string_view text, UnrealFileBuilder& out) {
  const CsvLayout layout = find_layout(text);
  const std::vector<CsvRow> rows =
      split_csv(text, layout.delimiter, std::numeric_limits<std::size_t>::max(), out);
  if (out.failed()) return layout.kind;

  const auto table = std::span(rows).subspan(layout.header);
  if (layout.kind == UnrealFileKind::kTagTableCsv) {
    read_tag_rows(table, out);
  } else if (layout.kind == UnrealFileKind::kCurveTableCsv) {
    read_curve_rows(table, layout.delimiter, out);
  } else if (layout.kind == UnrealFileKind::kAttributeTableCsv) {
    read_attribute_rows(table, layout.delimiter, out);
  } else {
    out.error({},
              "found no header: a tag table has a column called Tag, an attribute table one called "
              "BaseValue, and a curve table starts with its keys, as in \"Name,1,2,3\"");
  }
  return layout.kind;
}

}  // namespace gasworks::content
