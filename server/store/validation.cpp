// Holds requests to the store's limits.
#include "server/store/validation.h"

#include <bitset>
#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

namespace gasworks::store {
namespace {

Error invalid(std::string message) { return {ErrorCode::kInvalid, std::move(message)}; }

std::optional<Error> check_text(std::string_view what, std::string_view text, std::size_t limit) {
  if (text.size() > limit) {
    return invalid(std::string(what) + " is longer than " + std::to_string(limit) + " bytes");
  }
  if (!is_text(text)) return invalid(std::string(what) + " must be UTF-8 text without NUL");
  return std::nullopt;
}

std::optional<Error> check_name(std::string_view what, std::string_view name,
                                std::size_t limit = kMaxNameBytes) {
  if (name.empty()) return invalid(std::string(what) + " is empty");
  return check_text(what, name, limit);
}

std::optional<Error> check_range(std::string_view what, std::int64_t value, std::int64_t low,
                                 std::int64_t high) {
  if (value >= low && value <= high) return std::nullopt;
  return invalid(std::string(what) + " must be from " + std::to_string(low) + " to " +
                 std::to_string(high) + ", not " + std::to_string(value));
}

std::optional<Error> check_item(const Item& item) {
  if (auto error = check_name("an item's name", item.name)) return error;
  if (auto error = check_range("an item's slot", item.slot, 0, kMaxSlots - 1)) return error;
  if (auto error = check_range("an item's count", item.count, 1, kMaxItemCount)) return error;
  for (const AttributeValue& attribute : item.attributes) {
    if (auto error = check(attribute)) return error;
  }
  return check_range("the number of an item's attributes", std::ssize(item.attributes), 0,
                     kMaxItemAttributes);
}

}  // namespace

bool is_text(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return false;
  try {
    return !nlohmann::json(text).dump().empty();  // The writer accepts only UTF-8.
  } catch (const nlohmann::json::type_error&) {
    return false;
  }
}

std::optional<Error> check_player(std::string_view player) {
  return check_name("the player's id", player, kMaxPlayerIdBytes);
}

std::optional<Error> check(const JoinRequest& request) {
  if (auto error = check_player(request.player)) return error;
  return check_text("the pawn's name", request.pawn, kMaxNameBytes);
}

std::optional<Error> check(const GrantChange& change, std::string_view author) {
  if (auto error = check_name("the ability's name", change.grant.ability)) return error;
  if (auto error = check_text("the author", author, kMaxAuthorBytes)) return error;
  if (change.action == GrantAction::kRevoke) return std::nullopt;
  if (auto error = check_text("the input tag", change.grant.input, kMaxNameBytes)) return error;
  return check_range("the level", change.grant.level, 1, kMaxLevel);
}

std::optional<Error> check(const GrantRequest& request) {
  if (auto error = check_player(request.player)) return error;
  if (auto error = check(request.change, request.author)) return error;
  return check_text("the idempotency key", request.idempotency_key, kMaxIdempotencyKeyBytes);
}

std::optional<Error> check(const GiftRequest& request) {
  constexpr double kLargestAmount = 9'007'199'254'740'992;
  const auto& [id, is_item, name, amount] = request.gift;
  if (auto error = check_player(request.player)) return error;
  if (auto error = check_name(is_item ? "the item's name" : "the attribute's name", name))
    return error;
  if (auto error = check_text("the author", request.author, kMaxAuthorBytes)) return error;
  if (!(std::abs(amount) <= kLargestAmount) || amount == 0)
    return invalid("the amount must be within 2^53 of 0, and not 0");
  if (is_item && (amount != std::trunc(amount) || std::abs(amount) > kMaxItemCount)) {
    return invalid("items are counted in whole numbers, up to " + std::to_string(kMaxItemCount));
  }
  return check_text("the idempotency key", request.idempotency_key, kMaxIdempotencyKeyBytes);
}

std::optional<Error> check(const AuditQuery& query) {
  if (auto error = check_text("the player's id", query.player, kMaxPlayerIdBytes)) return error;
  return check_range("the page size", query.limit, 1, kMaxAuditPage);
}

std::optional<Error> check(const ResultQuery& query) {
  return check_range("the page size", query.limit, 1, kMaxResultPage);
}

std::optional<Error> check(const AttributeValue& attribute) {
  if (auto error = check_name("an attribute's name", attribute.name)) return error;
  if (!std::isfinite(attribute.value)) return invalid(attribute.name + " is not a finite number");
  return std::nullopt;
}

std::optional<Error> check(const Cooldown& cooldown) {
  return check_name("a cooldown's effect", cooldown.effect);
}

std::optional<Error> check(const Inventory& inventory) {
  std::bitset<kMaxSlots> taken;
  for (const Item& item : inventory.items) {
    if (auto error = check_item(item)) return error;
    if (taken[item.slot]) return invalid("two items are in slot " + std::to_string(item.slot));
    taken.set(item.slot);
  }
  return check_range("the equipped slot", inventory.equipped_slot, -1, kMaxSlots - 1);
}

}  // namespace gasworks::store
