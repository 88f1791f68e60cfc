// Holds requests to the store's limits, so that the database never has to refuse a batch.
#pragma once

#include <optional>
#include <string_view>

#include "server/model/results.h"
#include "server/store/error.h"
#include "server/store/requests.h"

namespace gasworks::store {

// UTF-8 without NUL, which is all that PostgreSQL stores.
bool is_text(std::string_view text);

// Each returns the first thing that is wrong, if any.
std::optional<Error> check_player(std::string_view player);
std::optional<Error> check(const JoinRequest& request);
std::optional<Error> check(const GrantChange& change, std::string_view author);
std::optional<Error> check(const GrantRequest& request);
std::optional<Error> check(const GiftRequest& request);
std::optional<Error> check(const AuditQuery& query);
std::optional<Error> check(const ResultQuery& query);
std::optional<Error> check(const AttributeValue& attribute);
std::optional<Error> check(const Cooldown& cooldown);
std::optional<Error> check(const Inventory& inventory);

}  // namespace gasworks::store
