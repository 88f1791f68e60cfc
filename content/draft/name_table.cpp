#include "content/draft/name_table.h"

#include <algorithm>
#include <utility>

#include "content/content_limits.h"
#include "content/diagnostics/spelling.h"

namespace gasworks::content {

const Location& Definition::place_of(std::string_view key) const {
  const Node* value = body != nullptr ? body->find(key) : nullptr;
  return value != nullptr ? value->location : location;
}

std::optional<std::size_t> NameTable::define(Definition definition, Diagnostics& diagnostics) {
  const std::size_t index = definitions_.size();
  if (index == ContentLimits::kDefinitions) {
    if (std::exchange(complete_, false)) {
      diagnostics.error(definition.location, "the pack has more than " + std::to_string(index) +
                                                 ' ' + std::string(noun_) + " names, the limit");
    }
    return std::nullopt;
  }
  if (!index_.add(definition.name, static_cast<std::uint32_t>(index))) {
    const Definition& first = definitions_[find(definition.name).value_or(0)];
    diagnostics.error(definition.location, std::string(noun_) + ' ' + in_quotes(definition.name) +
                                               " is defined twice, first at " +
                                               to_string(first.location));
    return std::nullopt;
  }
  definitions_.push_back(std::move(definition));
  return index;
}

std::optional<std::size_t> NameTable::resolve(std::string_view name, const Location& location,
                                              Diagnostics& diagnostics) const {
  const std::optional<std::size_t> index = find(name);
  if (index || !complete_) return index;
  NearestName nearest(name);
  if (diagnostics.may_search(name, definitions_.size())) {
    for (const Definition& definition : definitions_) nearest.consider(definition.name);
  }
  diagnostics.error(location,
                    "unknown " + std::string(noun_) + ' ' + in_quotes(name) + nearest.hint());
  return std::nullopt;
}

bool check_name(std::string_view name, const Location& location, Diagnostics& diagnostics) {
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < 0x20U; };
  if (!name.empty() && name.size() <= ContentLimits::kNameBytes &&
      std::ranges::none_of(name, is_control)) {
    return true;
  }
  diagnostics.error(location, in_quotes(name) + " is not a name: a name is one line of 1 to " +
                                  std::to_string(ContentLimits::kNameBytes) + " bytes");
  return false;
}

bool check_identifier(std::string_view name, const Location& location, Diagnostics& diagnostics) {
  if (!check_name(name, location, diagnostics)) return false;
  const bool starts_well = name.front() != '.' && (name.front() < '0' || name.front() > '9');
  const auto fits = [](char c) { return is_identifier_character(c) || c == '.'; };
  if (starts_well && std::ranges::all_of(name, fits)) return true;
  diagnostics.error(location, "a formula could not spell " + in_quotes(name) +
                                  ": use letters, digits and \"_\", and start with a letter");
  return false;
}

bool is_identifier_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80U;
}

}  // namespace gasworks::content
