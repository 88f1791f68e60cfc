// Splits delimited text into rows and cells, keeping each cell's position.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "content/unreal/file_builder.h"

namespace gasworks::content {

struct CsvCell {
  std::size_t column = 0;
  std::string text;  // Unquoted, unpadded and not empty.
  TextPosition position;
};

// A row's filled cells, of which it has at least one.
using CsvRow = std::vector<CsvCell>;

// Leaves out empty rows and Excel's "sep=;" line, and stops after `max_rows`.
[[nodiscard]] std::vector<CsvRow> split_csv(std::string_view text, char delimiter,
                                            std::size_t max_rows, UnrealFileBuilder& out);

}  // namespace gasworks::content
