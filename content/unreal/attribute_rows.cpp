#include "content/unreal/attribute_rows.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "content/unreal/formats.h"
#include "content/unreal/text.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

bool holds_numbers(AttributeColumn column) { return column <= AttributeColumn::kMax; }

// Unreal never reads the bounds, so most tables have a new row's 0 and 1, or zeros, or stale ones.
void drop_unmeant_bounds(ImportedAttribute& row, UnrealFileBuilder& out) {
  const bool untouched = row.min.value_or(0) == 0 && (row.max == 1.0 || row.max == 0.0);
  if (untouched) {
    row.may_be_a_share = row.base > 0 && row.base < *row.max;
  } else if (row.base < row.min.value_or(row.base) || row.base > row.max.value_or(row.base)) {
    out.warn(row.position, quote_excerpt(row.name) +
                               " starts outside its MinValue and MaxValue, so they are not used");
  } else {
    return;
  }
  row.min = row.max = std::nullopt;
}

using AttributeColumns = std::map<std::size_t, AttributeColumn>;

// Without a heading that says so, the names are in the first column that holds nothing else.
AttributeColumns read_attribute_header(std::span<const CsvRow> rows, UnrealFileBuilder& out) {
  AttributeColumns columns;
  for (const CsvCell& cell : rows.front()) columns[cell.column] = attribute_column(cell.text);
  const auto is_name = [](const auto& column) { return column.second == AttributeColumn::kName; };
  if (std::ranges::none_of(columns, is_name)) {
    std::size_t first = UnrealFileLimits::kColumns;
    for (const CsvRow& row : rows) first = std::min(first, row.front().column);
    if (!columns.contains(first) || columns[first] == AttributeColumn::kUnknown) {
      columns[first] = AttributeColumn::kName;
    } else {
      out.error(rows.front().front().position,
                "the attributes' names are missing; they go in a column called Name");
    }
  }
  for (const CsvCell& cell : rows.front()) {
    if (columns[cell.column] != AttributeColumn::kUnknown) continue;
    warn_of_attribute_column(cell.text, cell.position, out);
  }
  return columns;
}

void read_attribute_row(const CsvRow& row, const AttributeColumns& columns,
                        const TableNumbers& numbers, UnrealFileBuilder& out) {
  std::vector<AttributeCell> cells;
  for (const CsvCell& cell : row) {
    const auto column = columns.find(cell.column);
    if (column == columns.end()) {
      return out.error(cell.position, quote_excerpt(cell.text) +
                                          " has no heading above it; if a number in this row has a "
                                          "comma, put that number in quotes");
    }
    cells.push_back({column->second, cell.text, cell.position});
  }
  const auto name = std::ranges::find(cells, AttributeColumn::kName, &AttributeCell::column);
  if (name == cells.end()) return out.error(row.front().position, "this row has no name");
  if (cells.size() == 1) {
    return out.warn(name->position,
                    "skipped " + quote_excerpt(name->text) + ", which has no values");
  }
  if (const std::string word = sim::fold_case(name->text); word == "total" || word == "sum") {
    out.warn(name->position, "read " + quote_excerpt(name->text) +
                                 " as an attribute; remove the row if it only adds up the others");
  }
  add_attribute_row(name->text, name->position, cells, numbers, out);
}

}  // namespace

AttributeColumn attribute_column(std::string_view heading) {
  std::string word = sim::fold_case(heading);
  std::erase_if(word, [](char c) { return c == ' ' || c == '_'; });
  if (word == "basevalue") return AttributeColumn::kBase;
  if (word == "minvalue") return AttributeColumn::kMin;
  if (word == "maxvalue") return AttributeColumn::kMax;
  if (word == "---" || word == "name" || word == "rowname") return AttributeColumn::kName;
  const bool unused = word == "derivedattributeinfo" || word == "bcanstack" || word == "canstack";
  return unused ? AttributeColumn::kUnused : AttributeColumn::kUnknown;
}

void warn_of_attribute_column(std::string_view heading, TextPosition position,
                              UnrealFileBuilder& out) {
  out.warn(position,
           "skipped " + quote_excerpt(heading) + ", which is not BaseValue, MinValue or MaxValue");
}

void add_attribute_row(std::string_view name, TextPosition position,
                       std::span<const AttributeCell> cells, const TableNumbers& numbers,
                       UnrealFileBuilder& out) {
  std::array<std::optional<double>, 3> values;
  for (const AttributeCell& cell : cells) {
    if (!holds_numbers(cell.column)) continue;
    std::optional<double>& value = values[static_cast<std::size_t>(cell.column)];
    if (value) {
      return out.error(cell.position, "this row has two values under one heading; remove one");
    }
    value = numbers.read(cell.text, cell.position, out);
    if (!value) return;
  }
  const auto& [base, min, max] = values;
  if (!base) {
    return out.error(position, quote_excerpt(name) + " has no BaseValue; write 0 for zero");
  }
  ImportedAttribute row{std::string(name), *base, min, max, false, position};
  drop_unmeant_bounds(row, out);
  out.add_attribute(std::move(row));
}

void read_attribute_rows(std::span<const CsvRow> rows, char delimiter, UnrealFileBuilder& out) {
  const AttributeColumns columns = read_attribute_header(rows, out);
  if (out.failed()) return;
  const CsvRow& header = rows.front();
  if (rows.size() == 1) out.warn(header.front().position, "the table has a header but no rows");
  TableNumbers numbers(delimiter);
  for (const CsvRow& row : rows) {
    for (const CsvCell& cell : row) {
      const auto column = columns.find(cell.column);
      if (column != columns.end() && holds_numbers(column->second)) numbers.observe(cell.text);
    }
  }
  for (const CsvRow& row : rows.subspan(1)) {
    if (std::ranges::equal(row, header, {}, &CsvCell::text, &CsvCell::text)) continue;
    read_attribute_row(row, columns, numbers, out);
  }
}

}  // namespace gasworks::content
