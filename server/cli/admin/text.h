// The admin API's answers as text for a terminal, or as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gasworks/v1/admin.pb.h"

namespace gasworks::cli {

// One line, with the fields named as in admin.proto and none left out for being zero.
std::string to_json(const google::protobuf::Message& message);

// Control characters are escaped, so that a player's name cannot drive the terminal.
std::string printable(std::string_view text);
std::string utc_time(std::int64_t unix_ms);

// Prints rows as aligned columns, under an optional title. No rows, no output.
using TableRow = std::vector<std::string>;
void print_table(const std::vector<TableRow>& rows, const std::string& title = "");

std::vector<TableRow> item_rows(const google::protobuf::RepeatedPtrField<v1::StoredItem>& items,
                                std::optional<int> equipped_slot = std::nullopt);
std::vector<TableRow> item_rows(const v1::StoredInventory& inventory);

}  // namespace gasworks::cli
