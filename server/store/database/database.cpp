// The functions in migrations/, and the JSON in which profiles travel to and from them.
#include "server/store/database/database.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

namespace gasworks::store {
namespace {

using Json = nlohmann::json;

constexpr int kRowsPerExpiry = 1000;

Json parse_or_null(const std::string& text) { return text.empty() ? Json() : Json::parse(text); }

WallTime read_time(const Json& json) {
  return WallTime{WallTime::duration{json.get<std::int64_t>()}};
}

Json write_attributes(const std::vector<AttributeValue>& attributes) {
  Json json = Json::object();
  for (const AttributeValue& attribute : attributes) json[attribute.name] = attribute.value;
  return json;
}

std::vector<AttributeValue> read_attributes(const Json& json) {
  std::vector<AttributeValue> attributes;
  for (const auto& [name, value] : json.items()) attributes.push_back({name, value.get<double>()});
  return attributes;
}

Json write_items(const std::vector<Item>& items) {
  Json json = Json::array();
  for (const Item& item : items) {
    json.push_back({{"slot", item.slot},
                    {"name", item.name},
                    {"attributes", write_attributes(item.attributes)}});
  }
  return json;
}

std::vector<Item> read_items(const Json& json) {
  std::vector<Item> items;
  for (const Json& item : json) {
    items.push_back({item.at("slot").get<int>(), item.at("name").get<std::string>(),
                     read_attributes(item.at("attributes"))});
  }
  return items;
}

Json write_saved(const SavedState& saved) {
  Json json = {{"attributes", write_attributes(saved.state.attributes)},
               {"cooldowns", Json::object()}};
  for (const Cooldown& cooldown : saved.state.cooldowns) {
    json["cooldowns"][cooldown.effect] = cooldown.ends_at.time_since_epoch().count();
  }
  if (const std::optional<Inventory>& inventory = saved.state.inventory) {
    json["inventory"] = {{"equipped_slot", inventory->equipped_slot},
                         {"items", write_items(inventory->items)},
                         {"set_aside", write_items(saved.set_aside)}};
  }
  return json;
}

SavedState read_saved(const Json& json) {
  SavedState saved;
  saved.state.attributes = read_attributes(json.at("attributes"));
  for (const auto& [effect, end] : json.at("cooldowns").items()) {
    saved.state.cooldowns.push_back({effect, read_time(end)});
  }
  drop_ended_cooldowns(saved.state, wall_time_now());
  if (const Json& inventory = json.at("inventory"); !inventory.is_null()) {
    saved.state.inventory =
        Inventory{read_items(inventory.at("items")), inventory.at("equipped_slot").get<int>()};
    saved.set_aside = read_items(inventory.at("set_aside"));
  }
  return saved;
}

Grant read_grant(const Json& json) {
  return {json.at("ability").get<std::string>(), json.at("level").get<int>(),
          json.at("input").get<std::string>()};
}

GrantList read_grant_list(const Json& json) {
  GrantList list{json.at("version").get<std::int64_t>(), json.at("recorded").get<std::int64_t>()};
  for (const Json& grant : json.at("grants")) list.grants.push_back(read_grant(grant));
  return list;
}

Json write_change(const GrantChange& change, const Renames::History& names,
                  const std::string& author) {
  const bool grants = change.action == GrantAction::kGrant;
  return {{"action", grants ? "grant" : "revoke"},
          {"ability", names.front()},
          {"later_names", Renames::History(names.begin() + 1, names.end())},
          {"level", grants ? change.grant.level : 0},
          {"input", grants ? change.grant.input : ""},
          {"author", author}};
}

Json write_profile(const ProfileWrite& write) {
  Json json = write_saved(write.saved);
  json["player"] = write.lease.player;
  json["epoch"] = write.lease.epoch;
  json["release"] = write.release;
  json["keep"] = write.keep;
  Json& changes = json["changes"] = Json::array();
  for (const RecordedChange& recorded : write.changes) {
    changes.push_back(write_change(recorded.change, recorded.names, recorded.author));
    changes.back()["number"] = recorded.number;
    changes.back()["seen_version"] = recorded.seen_version;
  }
  return json;
}

AuditEntry read_audit_entry(const Json& json) {
  const auto action = json.at("action") == "grant" ? GrantAction::kGrant : GrantAction::kRevoke;
  return {.id = json.at("id").get<std::int64_t>(),
          .at = read_time(json.at("at")),
          .player = json.at("player").get<std::string>(),
          .change = {action, read_grant(json)},
          .source = json.at("source") == "admin" ? GrantSource::kAdmin : GrantSource::kPlay,
          .author = json.at("author").get<std::string>(),
          .changed = json.at("changed").get<bool>()};
}

const char* spell(TakeFrom take_from) {
  if (take_from == TakeFrom::kNobody) return "nobody";
  return take_from == TakeFrom::kStoppedServers ? "stopped" : "anybody";
}

}  // namespace

Database::Database(const StoreOptions& options)
    : options_(options), connection_(options.url, options.timeout) {}

std::string Database::timed(std::string_view operation, const std::string& sql,
                            const std::vector<std::string>& parameters) {
  const auto start = std::chrono::steady_clock::now();
  const auto report = [&](bool ok) {
    if (!options_.on_latency) return;
    options_.on_latency(operation, std::chrono::steady_clock::now() - start, ok);
  };
  try {
    std::string value = connection_.run(sql, parameters);
    report(true);
    return value;
  } catch (const DatabaseError&) {
    report(false);
    throw;
  }
}

int Database::draw_server_number() {
  return std::stoi(connection_.run("SELECT nextval('gasworks.server_numbers')"));
}

void Database::attend(int server, const std::vector<std::string>& held) {
  connection_.run("SELECT gasworks.attend($1, $2)", {std::to_string(server), Json(held).dump()});
  connection_.listen("gasworks_" + std::to_string(server));
}

std::vector<Notice> Database::take_notices() {
  std::vector<Notice> notices;
  for (const std::string& payload : connection_.take_notifications()) {
    const Json json = Json::parse(payload);
    notices.push_back({{json.at("player").get<std::string>(), json.at("epoch").get<std::int64_t>()},
                       json.at("handover").get<bool>()});
  }
  return notices;
}

std::optional<Acquired> Database::acquire(const JoinRequest& request, int server,
                                          TakeFrom take_from) {
  const Json json = parse_or_null(timed("acquire", "SELECT gasworks.acquire($1, $2, $3, $4)",
                                        {request.player, std::to_string(server), spell(take_from),
                                         request.guest ? "true" : "false"}));
  if (json.is_null()) return std::nullopt;
  return Acquired{json.at("epoch").get<std::int64_t>(), read_grant_list(json.at("grants")),
                  read_saved(json)};
}

std::vector<std::string> Database::save(const std::vector<ProfileWrite>& writes) {
  Json batch = Json::array();
  for (const ProfileWrite& write : writes) batch.push_back(write_profile(write));
  const std::string fenced =
      timed("save", "SELECT gasworks.save($1, $2)", {batch.dump(), std::to_string(kMaxGrants)});
  return Json::parse(fenced).get<std::vector<std::string>>();
}

std::vector<std::optional<GrantList>> Database::refresh(const std::vector<Lease>& leases) {
  Json asked = Json::array();
  for (const Lease& lease : leases) {
    asked.push_back({{"player", lease.player}, {"epoch", lease.epoch}});
  }
  std::vector<std::optional<GrantList>> lists;
  const Json answer = Json::parse(timed("refresh", "SELECT gasworks.refresh($1)", {asked.dump()}));
  for (const Json& list : answer) {
    lists.push_back(list.is_null() ? std::nullopt : std::optional(read_grant_list(list)));
  }
  return lists;
}

Result<GrantAnswer> Database::change_grant(const GrantRequest& request) {
  const Renames::History names =
      request.redirects->abilities.history_of(request.change.grant.ability);
  const Json json =
      Json::parse(timed(request.change.action == GrantAction::kGrant ? "grant" : "revoke",
                        "SELECT gasworks.change_grant($1, $2, $3, $4, $5)",
                        {request.player, write_change(request.change, names, request.author).dump(),
                         request.idempotency_key, std::to_string(kMaxGrants),
                         request.objection.empty() ? "false" : "true"}));
  if (!json.contains("refused")) {
    const Json& current = json.at("current");
    return GrantAnswer{{json.at("changed").get<bool>(), json.at("version").get<std::int64_t>()},
                       json.at("repeat").get<bool>(),
                       current.is_null() ? std::nullopt : std::optional(read_grant(current))};
  }
  if (json.at("refused") == "no_repeat") return Error{ErrorCode::kInvalid, request.objection};
  if (json.at("refused") == "key_reused") {
    return Error{ErrorCode::kKeyReused, "the idempotency key was used for a different request"};
  }
  return Error{ErrorCode::kFull,
               "the player has " + std::to_string(kMaxGrants) + " abilities, which is the limit"};
}

StoredProfile Database::show(const std::string& player) {
  const Json json = parse_or_null(timed("show", "SELECT gasworks.show($1)", {player}));
  if (json.is_null()) return {};
  SavedState saved = read_saved(json);
  return {.profile = {read_grant_list(json.at("grants")), std::move(saved.state)},
          .set_aside = std::move(saved.set_aside),
          .online = json.at("online").get<bool>()};
}

AuditPage Database::audit(const AuditQuery& query) {
  const std::int64_t before =
      query.before > 0 ? query.before : std::numeric_limits<std::int64_t>::max();
  // One entry more than was asked for tells whether there is another page.
  const Json entries =
      Json::parse(timed("audit", "SELECT gasworks.audit_page($1, $2, $3)",
                        {query.player, std::to_string(before), std::to_string(query.limit + 1)}));
  AuditPage page;
  for (const Json& entry : entries) page.entries.push_back(read_audit_entry(entry));
  if (std::ssize(page.entries) > query.limit) {
    page.entries.pop_back();
    page.next = page.entries.back().id;
  }
  return page;
}

bool Database::expire() {
  const auto fills_a_batch = [this](const std::string& sql, std::chrono::seconds lifetime) {
    return std::stoi(timed("expire", sql,
                           {std::to_string(lifetime.count()), std::to_string(kRowsPerExpiry)})) ==
           kRowsPerExpiry;
  };
  const bool more_keys =
      fills_a_batch("SELECT gasworks.expire_keys($1, $2)", options_.idempotency_key_lifetime);
  const bool more_results =
      fills_a_batch("SELECT gasworks.expire_results($1, $2)", options_.result_lifetime);
  return fills_a_batch("SELECT gasworks.expire_guests($1, $2)", options_.guest_lifetime) ||
         more_keys || more_results;
}

}  // namespace gasworks::store
