// The readers of each format, which take decoded text and return the kind that they found.
#pragma once

#include <span>
#include <string_view>

#include "content/unreal/csv.h"
#include "content/unreal/file_builder.h"

namespace gasworks::content {

UnrealFileKind read_tag_ini(std::string_view text, UnrealFileBuilder& out);
UnrealFileKind read_json_table(std::string_view text, UnrealFileBuilder& out);
UnrealFileKind read_csv_table(std::string_view text, UnrealFileBuilder& out);

// The parts of read_csv_table. The first row is the header.
void read_tag_rows(std::span<const CsvRow> rows, UnrealFileBuilder& out);
void read_curve_rows(std::span<const CsvRow> rows, char delimiter, UnrealFileBuilder& out);
void read_attribute_rows(std::span<const CsvRow> rows, char delimiter, UnrealFileBuilder& out);

// A data table's Tag cell, which in a fresh row is "None".
void add_table_tag(std::string_view cell, TextPosition position, UnrealFileBuilder& out);

}  // namespace gasworks::content
