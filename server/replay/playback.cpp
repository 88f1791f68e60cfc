#include "server/replay/playback.h"

#include <algorithm>
#include <map>
#include <utility>

#include "server/content/load.h"
#include "server/replay/record_reader.h"
#include "server/replay/records.h"
#include "sim/events.h"
#include "sim/pack/game.h"
#include "wire/results.h"

namespace gasworks::replay {
namespace {

// Stands in for a player's connection, and reads the verdicts that the player was sent.
class ListeningLink final : public match::Link {
 public:
  ListeningLink(std::string player_id, const sim::Pack& pack, const Listeners& listeners)
      : player_id_(std::move(player_id)), pack_(pack), listeners_(listeners) {}

  void send(std::string_view bytes) override {
    if (!listeners_.on_refused_activation) return;
    response_.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
    for (const v1::Verdict& verdict : response_.update().verdicts()) {
      if (verdict.result() == v1::ACTIVATION_RESULT_OK) continue;
      listeners_.on_refused_activation(
          {player_id_, response_.update().tick() - verdict.age(),
           pack_.abilities.at(verdict.ability()).name,
           std::string(sim::name_of(wire::decode_result(verdict.result())))});
    }
  }
  void close(v1::CloseReason /*reason*/, std::string_view /*message*/) override {}

 private:
  std::string player_id_;
  const sim::Pack& pack_;
  const Listeners& listeners_;
  v1::PlayResponse response_;
};

std::shared_ptr<const sim::Game> load_game(const v1::ReplayHeader& header,
                                           const sim::Registry& registry) {
  const content::LoadedPack loaded =
      content::load_pack_sources(decode_sources(header), registry, {.lint = false});
  if (!loaded.game) throw BadReplay("its pack does not load:\n" + loaded.diagnostics.text());
  return loaded.game;
}

std::shared_ptr<const match::MatchContent> content_of(std::shared_ptr<const sim::Game> game,
                                                      const v1::ReplayHeader& header) {
  try {
    return match::prepare_content(std::move(game), header.level());
  } catch (const std::invalid_argument& error) {
    throw BadReplay(error.what());
  }
}

match::MatchOptions options_of(const v1::ReplayHeader& header) {
  match::MatchOptions options = decode_options(header);
  options.limits.refusal_report_interval = {};
  return options;
}

class Rerun final : private match::Observer {
 public:
  Rerun(const v1::ReplayHeader& header, const sim::Registry& registry, const Listeners& listeners)
      : listeners_(listeners),
        game_(load_game(header, registry)),
        match_(content_of(game_, header), options_of(header), *this),
        playback_{.match_id = header.match_id(),
                  .tick_rate = match_.options().tick_rate,
                  .recorded_simulation_version = header.simulation_version()} {}

  const Playback& playback() const { return playback_; }

  void repeat(const v1::ReplayRecord& record) {
    using Record = v1::ReplayRecord;
    const std::string& player = record.player_id();
    switch (record.kind_case()) {
      case Record::kTick:
        tick(record.tick());
        break;
      case Record::kRequest:
        match_.receive(connection_of(record), record.request());
        break;
      case Record::kJoin:
        join(record.join(), record.connection());
        break;
      case Record::kDisconnect:
        match_.disconnect(connection_of(record));
        break;
      case Record::kGrants:
        match_.set_grants(player, decode_grants(record.grants()));
        break;
      case Record::kEffect:
        match_.apply_effect(player, decode_effect(record.effect()));
        break;
      case Record::kEvent:
        match_.send_event(player, record.event().name(),
                          static_cast<float>(record.event().value()));
        break;
      case Record::kKick:
        match_.kick(player, record.kick(), "");
        break;
      case Record::kDrainingMs:
        match_.announce_draining(std::chrono::milliseconds{
            std::clamp<std::int64_t>(record.draining_ms(), 0, INT32_MAX)});
        break;
      case Record::kEnd:
        ending_ = record.end();
        break;
      case Record::kFinished:
        playback_.is_whole = true;
        break;
      case Record::kHeader:
        throw BadReplay("it has two headers");
      case Record::KIND_NOT_SET:
        break;  // From a newer release. If it mattered, the hashes will say so.
    }
  }

 private:
  void on_refused_claim(const match::RefusedClaim& claim) override {
    if (listeners_.on_refused_claim) listeners_.on_refused_claim(claim);
  }

  void tick(std::uint64_t recorded_hash) {
    if (ending_) {
      match_.end(*ending_);
    } else {
      match_.tick();
    }
    ++playback_.ticks;
    if (!playback_.departs_at && match_.state_hash() != recorded_hash) {
      playback_.departs_at = playback_.ticks;
    }
  }

  void join(const v1::ReplayJoin& entry, std::uint64_t recorded_connection) {
    const std::string& player_id = entry.join().player_id();
    const auto connection =
        match_.join(entry.join(), {decode_grants(entry.grants()), decode_player_state(entry)},
                    std::make_shared<ListeningLink>(player_id, game_->pack(), listeners_));
    if (!connection) return;
    connections_[recorded_connection] = *connection;
    playback_.player_ids.insert(player_id);
  }

  match::ConnectionId connection_of(const v1::ReplayRecord& record) const {
    const auto entry = connections_.find(record.connection());
    return entry != connections_.end() ? entry->second : match::ConnectionId{};
  }

  const Listeners& listeners_;
  std::shared_ptr<const sim::Game> game_;
  match::Match match_;
  Playback playback_;
  std::map<std::uint64_t, match::ConnectionId> connections_;
  std::optional<v1::EndReason> ending_;
};

}  // namespace

Playback play(std::istream& in, const sim::Registry& registry, const Listeners& listeners) {
  RecordReader reader(in);
  v1::ReplayRecord record;
  if (!reader.next(record) || !record.has_header()) throw BadReplay("it has no whole header");

  Rerun rerun(record.header(), registry, listeners);
  while (reader.next(record)) rerun.repeat(record);
  return rerun.playback();
}

}  // namespace gasworks::replay
