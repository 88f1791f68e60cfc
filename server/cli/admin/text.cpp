// The admin API's answers as text for a terminal, or as JSON.
#include "server/cli/admin/text.h"

#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>

#include "sim/pack/precision.h"

namespace gasworks::cli {

std::string to_json(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
#if GOOGLE_PROTOBUF_VERSION < 5026000 && defined(GOOGLE_PROTOBUF_VERSION)
  options.always_print_primitive_fields = true;
#else
  options.always_print_fields_with_no_presence = true;
#endif
  std::string json;
  if (!google::protobuf::util::MessageToJsonString(message, &json, options).ok()) {
    throw std::runtime_error("the server's answer cannot be written as JSON");
  }
  return json;
}

std::string printable(std::string_view text) {
  std::ostringstream out;
  unsigned char before = 0;
  for (const unsigned char c : text) {
    const bool is_c1_control = before == 0xC2 && c < 0xA0;
    if (is_c1_control) out.seekp(-1, std::ios::cur);
    if (c < ' ' || c == 0x7F || is_c1_control) {
      out << "\\x" << std::hex << std::setw(2) << std::setfill('0') << static_cast<int>(c);
    } else {
      out << c;
    }
    before = c;
  }
  return out.str();
}

std::string utc_time(std::int64_t unix_ms) {
  const std::time_t seconds = unix_ms / 1000;
  std::tm parts{};
  ::gmtime_r(&seconds, &parts);
  std::ostringstream out;
  out << std::put_time(&parts, "%Y-%m-%dT%H:%M:%SZ");
  return out.str();
}

void print_table(const std::vector<TableRow>& rows, const std::string& title) {
  std::vector<std::size_t> widths;
  for (const TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], printable(row[i]).size());
    }
  }
  if (!rows.empty() && !title.empty()) std::cout << title << ":\n";
  for (const TableRow& row : rows) {
    std::string line = title.empty() ? "" : "  ";
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = printable(row[i]);
      line.append(cell).append(widths[i] + 2 - cell.size(), ' ');
    }
    std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
  }
}

std::vector<TableRow> item_rows(const google::protobuf::RepeatedPtrField<v1::StoredItem>& items,
                                std::optional<int> equipped_slot) {
  std::vector<TableRow> rows;
  for (const v1::StoredItem& item : items) {
    TableRow row{std::to_string(item.slot()),
                 item.name() + (item.count() > 1 ? " x" + std::to_string(item.count()) : ""),
                 item.slot() == equipped_slot ? "equipped" : ""};
    const std::map<std::string, double> sorted(item.attributes().begin(), item.attributes().end());
    for (const auto& [name, value] : sorted) row.push_back(name + " " + sim::value_text(value));
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<TableRow> item_rows(const v1::StoredInventory& inventory) {
  if (!inventory.has_equipped_slot()) return item_rows(inventory.items());
  return item_rows(inventory.items(), inventory.equipped_slot());
}

}  // namespace gasworks::cli
