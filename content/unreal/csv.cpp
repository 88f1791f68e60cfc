#include "content/unreal/csv.h"

#include <algorithm>
#include <array>

#include "content/unreal/text.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

class CsvScanner {
 public:
  CsvScanner(std::string_view text, char delimiter, UnrealFileBuilder& out)
      : text_(text), cell_ends_{delimiter, '\n'}, positions_(text), out_(out) {
    if (sim::fold_case(text.substr(0, 4)) == "sep=")
      offset_ = std::min(text.find('\n'), text.size());
  }

  [[nodiscard]] bool done() const { return offset_ >= text_.size(); }

  CsvRow row() {
    CsvRow cells;
    for (std::size_t column = 0; !done(); ++column) {
      while (!done() && text_[offset_] == ' ') ++offset_;
      const TextPosition position = positions_.at(offset_);
      std::string content = cell(position);
      if (!content.empty() && within_limits(column, position)) {
        cells.push_back({column, std::move(content), position});
      }
      if (done() || text_[offset_++] == '\n') break;
    }
    return cells;
  }

 private:
  std::string cell(TextPosition position) {
    std::string content;
    if (!done() && text_[offset_] == '"') content = quoted_part(position);
    const std::size_t end = std::min(
        text_.find_first_of({cell_ends_.data(), cell_ends_.size()}, offset_), text_.size());
    const std::string_view rest = text_.substr(offset_, end - offset_);
    offset_ = end;
    // A quote that was left open is closed by a later row's, and would swallow the rows between.
    if (content.find('\n') != std::string::npos && !without_padding(rest).empty()) {
      out_.error(position, "the quote that opens this cell is not closed on its row");
    }
    return std::string(without_padding(content += rest));
  }

  std::string quoted_part(TextPosition position) {
    std::string content;
    for (++offset_; !done(); ++offset_) {
      if (text_[offset_] == '"') {
        ++offset_;
        if (done() || text_[offset_] != '"') return content;
      }
      content += text_[offset_];
    }
    out_.error(position, "the quote that opens this cell is never closed");
    return {};
  }

  bool within_limits(std::size_t column, TextPosition position) {
    if (column < UnrealFileLimits::kColumns && ++filled_ <= UnrealFileLimits::kValues) return true;
    out_.error(position, "a table may have " + std::to_string(UnrealFileLimits::kColumns) +
                             " columns and " + std::to_string(UnrealFileLimits::kValues) +
                             " filled cells");
    offset_ = text_.size();
    return false;
  }

  std::string_view text_;
  std::array<char, 2> cell_ends_;
  PositionFinder positions_;
  UnrealFileBuilder& out_;
  std::size_t offset_ = 0;
  std::size_t filled_ = 0;
};

}  // namespace

std::vector<CsvRow> split_csv(std::string_view text, char delimiter, std::size_t max_rows,
                              UnrealFileBuilder& out) {
  std::vector<CsvRow> rows;
  for (CsvScanner scanner(text, delimiter, out); !scanner.done() && rows.size() < max_rows;) {
    if (CsvRow row = scanner.row(); !row.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace gasworks::content
