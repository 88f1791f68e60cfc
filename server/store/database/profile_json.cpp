#include "server/store/database/profile_json.h"

#include <utility>

namespace gasworks::store {
namespace {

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
    if (item.count != 1) json.back()["count"] = item.count;
  }
  return json;
}

std::vector<Item> read_items(const Json& json) {
  std::vector<Item> items;
  for (const Json& item : json) {
    items.push_back({item.at("slot").get<int>(), item.at("name").get<std::string>(),
                     read_attributes(item.at("attributes")), item.value("count", 1)});
  }
  return items;
}

PawnInventory read_inventory(const Json& holder) {
  const Json& json = holder.at("inventory");
  const Json& pawn = holder.at("pawn");
  return {pawn.is_null() ? "" : pawn.get<std::string>(),
          {read_items(json.at("items")), json.at("equipped_slot").get<int>()},
          read_items(json.at("set_aside"))};
}

Json write_recorded(const RecordedChange& recorded) {
  const PlayedGrant& grant = recorded.grant;
  Json json = write_change(grant.change, recorded.names, grant.author);
  json["number"] = grant.number;
  json["seen_version"] = grant.seen_version;
  return json;
}

RecordedChange read_recorded(const Json& json) {
  const auto action = json.at("action") == "grant" ? GrantAction::kGrant : GrantAction::kRevoke;
  auto names = json.at("later_names").get<Renames::History>();
  names.insert(names.begin(), json.at("ability").get<std::string>());
  return {{json.at("number").get<std::int64_t>(),
           {action, read_grant(json)},
           json.at("seen_version").get<std::int64_t>(),
           json.at("author").get<std::string>()},
          std::move(names)};
}

}  // namespace

WallTime read_time(const Json& json) {
  return WallTime{WallTime::duration{json.get<std::int64_t>()}};
}

Grant read_grant(const Json& json) {
  return {json.at("ability").get<std::string>(), json.at("level").get<int>(),
          json.at("input").get<std::string>()};
}

Gift read_gift(const Json& json) {
  return {json.value("id", std::int64_t{0}), json.at("is_item").get<bool>(),
          json.at("name").get<std::string>(), json.at("amount").get<double>()};
}

GrantList read_grant_list(const Json& json) {
  GrantList list{json.at("version").get<std::int64_t>(), json.at("recorded").get<std::int64_t>()};
  for (const Json& grant : json.at("grants")) list.grants.push_back(read_grant(grant));
  for (const Json& gift : json.at("gifts")) list.gifts.push_back(read_gift(gift));
  return list;
}

std::vector<PawnInventory> read_inventories(const Json& json) {
  std::vector<PawnInventory> inventories;
  for (const Json& each : json) inventories.push_back(read_inventory(each));
  return inventories;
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

Json write_saved(const SavedState& saved) {
  Json json = {{"attributes", write_attributes(saved.state.attributes)},
               {"cooldowns", Json::object()},
               {"cooldown_stacks", Json::object()}};
  for (const Cooldown& cooldown : saved.state.cooldowns) {
    json["cooldowns"][cooldown.effect] = cooldown.ends_at.time_since_epoch().count();
    if (cooldown.stacks > 1) json["cooldown_stacks"][cooldown.effect] = cooldown.stacks;
  }
  if (!saved.state.gifts_taken.empty()) json["gifts_taken"] = saved.state.gifts_taken;
  if (const std::optional<Inventory>& inventory = saved.state.inventory) {
    json["pawn"] = saved.pawn.empty() ? Json() : Json(saved.pawn);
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
    saved.state.cooldowns.push_back(
        {effect, read_time(end), json.at("cooldown_stacks").value(effect, 1)});
  }
  saved.state.gifts_taken = json.value("gifts_taken", std::vector<std::int64_t>{});
  if (json.contains("pawn")) {
    PawnInventory own = read_inventory(json);
    saved.state.inventory = std::move(own.inventory);
    saved.set_aside = std::move(own.set_aside);
    saved.pawn = std::move(own.pawn);
  }
  return saved;
}

Json write_profile(const ProfileWrite& write) {
  Json json = {{"player", write.lease.player}, {"epoch", write.lease.epoch},
               {"changes", Json::array()},     {"recorded", write.recorded},
               {"release", write.release},     {"keep", write.keep}};
  if (write.changed) json["state"] = write_saved(write.saved);
  for (const RecordedChange& change : write.changes) {
    json["changes"].push_back(write_recorded(change));
  }
  return json;
}

ProfileWrite read_profile(const Json& json) {
  ProfileWrite write{
      .lease = {json.at("player").get<std::string>(), json.at("epoch").get<std::int64_t>()},
      .recorded = json.at("recorded").get<std::int64_t>(),
      .changed = json.contains("state"),
      .release = json.at("release").get<bool>(),
      .keep = json.at("keep").get<bool>()};
  if (write.changed) write.saved = read_saved(json.at("state"));
  for (const Json& change : json.at("changes")) write.changes.push_back(read_recorded(change));
  return write;
}

Json write_result(const MatchResult& result) {
  return {{"match_id", result.match_id}, {"result", Json::parse(result.json)}};
}

MatchResult read_result(const Json& json) {
  return {json.at("match_id").get<std::string>(), json.at("result").dump()};
}

Json write_batch(const Batch& batch) {
  Json json = {{"number", batch.number}, {"cuts", Json::array()}, {"results", Json::array()}};
  for (const std::vector<ProfileWrite>& cut : batch.cuts) {
    Json& writes = json["cuts"].emplace_back(Json::array());
    for (const ProfileWrite& write : cut) writes.push_back(write_profile(write));
  }
  for (const MatchResult& result : batch.results) json["results"].push_back(write_result(result));
  return json;
}

Batch read_batch(const Json& json) {
  Batch batch{json.at("number").get<std::int64_t>()};
  for (const Json& writes : json.at("cuts")) {
    std::vector<ProfileWrite>& cut = batch.cuts.emplace_back();
    for (const Json& write : writes) cut.push_back(read_profile(write));
  }
  for (const Json& result : json.at("results")) batch.results.push_back(read_result(result));
  return batch;
}

}  // namespace gasworks::store
