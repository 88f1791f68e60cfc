// What the CSV and JSON forms of Unreal's AttributeMetaData table share.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "content/unreal/file_builder.h"
#include "content/unreal/table_numbers.h"

namespace gasworks::content {

enum class AttributeColumn : std::uint8_t { kBase, kMin, kMax, kName, kUnused, kUnknown };

// By a field's name, or as the editor shows it: "BaseValue" or "Base Value".
[[nodiscard]] AttributeColumn attribute_column(std::string_view heading);

void warn_of_attribute_column(std::string_view heading, TextPosition position,
                              UnrealFileBuilder& out);

struct AttributeCell {
  AttributeColumn column = AttributeColumn::kUnknown;
  std::string_view text;  // Not empty.
  TextPosition position;
};

void add_attribute_row(std::string_view name, TextPosition position,
                       std::span<const AttributeCell> cells, const TableNumbers& numbers,
                       UnrealFileBuilder& out);

}  // namespace gasworks::content
