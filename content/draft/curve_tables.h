// Which imported table each curve is a row of, so that tables may have the same rows.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics/diagnostics.h"
#include "sim/core/ids.h"

namespace gasworks::content {

struct Draft;

// A table is named by the end of its file's path, with or without the extension.
bool names_table(std::string_view name, std::string_view file);

// The first of the table's names that `is_enough` accepts, from the file's stem to its whole path.
std::string shortest_table_name(const std::string& file,
                                const std::function<bool(const std::string&)>& is_enough);

class CurveTables {
 public:
  // Adds an empty curve to the pack, unless this row of this file has one. No id after an error.
  sim::CurveId define(const std::string& file, const std::string& row, const Location& location,
                      Draft& draft);

  // The curve that a formula means by `Row`, `table.Row` or a name from `curves`. Reports a name
  // that fits none, or several.
  std::optional<std::size_t> resolve(std::string_view name, const Location& location,
                                     Draft& draft) const;

 private:
  struct Row {
    std::string file;
    std::string name;
    sim::CurveId curve;
  };

  std::vector<const Row*> rows_called(std::string_view name, const Location& location,
                                      Draft& draft) const;
  std::string address_of(const Row& row, const Location& location, Draft& draft) const;
  void report_unknown(std::string_view name, const Location& location, Draft& draft) const;

  // By their names in lower case.
  std::map<std::string, std::vector<Row>, std::less<>> rows_;
};

}  // namespace gasworks::content
