#include "server/store/backlog/image_json.h"

#include <set>
#include <stdexcept>
#include <utility>

namespace gasworks::store {
namespace {

constexpr int kSpoolFormat = 1;

using MatchGroups = std::vector<std::pair<MatchKey, Group>>;

Json write_groups(const MatchGroups& groups) {
  Json list = Json::array();
  for (const auto& [match, group] : groups) {
    Json& json = list.emplace_back(Json{{"match", match},
                                        {"refused", group.refused},
                                        {"slots", Json::array()},
                                        {"players", Json::object()}});
    for (const auto& [slot, checkpoint] : group.slots) json["slots"].push_back(slot);
    for (const auto& [player, fallback] : group.players) {
      Json& entry = json["players"][player];
      if (!fallback) continue;
      entry = {{"state", write_saved(fallback->saved)}, {"recorded", fallback->recorded}};
    }
  }
  return list;
}

MatchGroups read_groups(const Json& list, const std::set<std::string>& players) {
  MatchGroups groups;
  for (const Json& json : list) {
    Group group{.refused = json.at("refused").get<bool>()};
    for (const Json& slot : json.at("slots")) group.slots[slot.get<std::uint32_t>()];
    for (const auto& [player, entry] : json.at("players").items()) {
      if (!players.contains(player)) throw std::runtime_error("a cut names no profile of the file");
      std::optional<Fallback>& fallback = group.players[player];
      if (entry.is_null()) continue;
      fallback = {read_saved(entry.at("state")), entry.at("recorded").get<std::int64_t>()};
    }
    groups.emplace_back(json.at("match").get<MatchKey>(), std::move(group));
  }
  return groups;
}

Flight read_flight(const Json& json, const std::set<std::string>& players) {
  Flight flight{read_batch(json.at("batch")), read_groups(json.at("groups"), players),
                json.at("ended").get<std::vector<MatchKey>>()};
  if (flight.groups.size() != flight.batch.cuts.size() ||
      flight.ended.size() != flight.batch.results.size()) {
    throw std::runtime_error("its last batch is not whole");
  }
  return flight;
}

}  // namespace

Json write_image(const BacklogImage& image) {
  Json json = {{"format", kSpoolFormat},
               {"batches_sent", image.batches_sent},
               {"profiles", Json::array()},
               {"groups", write_groups(image.groups)},
               {"results", Json::array()}};
  for (const LeasedProfile& profile : image.profiles) {
    Json& entry = json["profiles"].emplace_back(write_profile(profile.write));
    entry["match"] = profile.match;
    entry["state"] = write_saved(profile.write.saved);
    entry["stored"] = write_saved(profile.stored);
  }
  for (const auto& [match, result] : image.results) {
    json["results"].emplace_back(write_result(result))["match"] = match;
  }
  if (const std::optional<Flight>& flight = image.flight) {
    json["flight"] = {{"batch", write_batch(flight->batch)},
                      {"groups", write_groups(flight->groups)},
                      {"ended", flight->ended}};
  }
  return json;
}

BacklogImage read_image(const Json& json) {
  if (json.at("format") != kSpoolFormat) {
    throw std::runtime_error("it is from a newer release of Gasworks");
  }
  BacklogImage image{json.at("batches_sent").get<std::int64_t>()};
  std::set<std::string> players;
  for (const Json& entry : json.at("profiles")) {
    image.profiles.push_back(
        {entry.at("match").get<MatchKey>(), read_profile(entry), read_saved(entry.at("stored"))});
    players.insert(image.profiles.back().write.lease.player);
  }
  image.groups = read_groups(json.at("groups"), players);
  for (const Json& entry : json.at("results")) {
    image.results.emplace_back(entry.at("match").get<MatchKey>(), read_result(entry));
  }
  if (json.contains("flight")) image.flight = read_flight(json.at("flight"), players);
  return image;
}

}  // namespace gasworks::store
