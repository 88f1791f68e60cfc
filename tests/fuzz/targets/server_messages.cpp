// What a server sends: a Welcome, rules and updates to a real SDK client, with a game's frames and
// actions between them.
#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "tests/fuzz/targets/actions.h"
#include "tests/fuzz/targets/honest_play.h"
#include "tests/fuzz/targets/script.h"
#include "tests/fuzz/targets/stock_packs.h"
#include "tests/fuzz/targets/target.h"
#include "wire/content.h"
#include "wire/delta.h"
#include "wire/messages/game.h"

namespace gasworks::fuzz {
namespace {

constexpr int kMostFrames = 60;
constexpr std::uint64_t kLongestFrameUs = 20'000'000;

enum ServerStep : int {
  kSendResponse = 1,
  kRunFrame,
  kPerformAction,
  // The whole slice that the next update brings. A delta leaves out most of its bytes.
  kSetSlice,
  // In place of each Welcome's own content, which leaves the time and the mutations to the updates.
  kUseStockPack,
  kEndStream,
  kAskNotToPredict,  // Only before the first frame.
};

struct Arrival {
  client::Transport::Received what{};
  std::string bytes;
};

class ScriptedTransport final : public client::Transport {
 public:
  explicit ScriptedTransport(std::deque<Arrival>& arrivals) : arrivals_(arrivals) {}

  void open() override {}
  void close() override {}
  void send(std::string_view message) override {
    require(request_.ParseFromString(std::string(message)), "the SDK sent no PlayRequest");
  }
  Received receive(std::string& bytes) override {
    if (arrivals_.empty()) return Received::kNothing;
    const Received what = arrivals_.front().what;
    bytes = std::move(arrivals_.front().bytes);
    arrivals_.pop_front();
    return what;
  }

 private:
  std::deque<Arrival>& arrivals_;
  msg::PlayRequest request_;
};

// A game indexes its own tables with the ids that it is shown.
void check_shown_ids(const client::Client& client) {
  const client::Content& content = client.content();
  const auto known = [](client::Id id, const std::vector<std::string>& names) {
    require(id == client::kNoId || id < names.size(), "the SDK shows an id that the pack lacks");
  };
  const auto check_entity = [&](const client::Entity& entity) {
    for (const client::AttributeValue& value : entity.attributes) {
      known(value.attribute, content.attributes);
    }
    for (const client::Id tag : entity.tags) known(tag, content.tags);
    for (const client::Id tag : entity.cues) known(tag, content.tags);
    known(entity.pawn, content.pawns);
    known(entity.montage.montage, content.montages);
    known(entity.item, content.items);
    known(entity.ability, content.abilities);
  };
  const client::State& state = client.state();
  check_entity(state.self);
  for (const client::Entity& entity : state.entities) check_entity(entity);
  for (const client::AbilitySpec& spec : state.abilities) known(spec.ability, content.abilities);
  for (const client::ActiveEffect& active : state.effects) known(active.effect, content.effects);
  for (const client::InventorySlot& slot : state.inventory) known(slot.item, content.items);
}

class ScriptedServer {
 public:
  void run(const ScriptStep& step) {
    switch (step.kind) {
      case kSendResponse:
        return send(step.bytes);
      case kRunFrame:
        return run_frame(client::Duration(std::min(step.number, kLongestFrameUs)));
      case kPerformAction:
        return perform(client(), step.number);
      case kSetSlice:
        next_slice_ = wire::SliceImage{step.bytes};
        return;
      case kUseStockPack:
        if (!client_ || pack_ != nullptr)
          pack_ = &stock_packs()[step.number % stock_packs().size()];
        return;
      case kEndStream:
        return arrivals_.push_back({client::Transport::Received::kEnded});
      case kAskNotToPredict:
        if (!client_) predict_ = false;
        return;
      default:
        return;
    }
  }

  std::string refusal() {
    if (client().closure().reason == "bad_response") return client().closure().message;
    if (!played_) return "the client never played";
    return predict_ && client().stats().ticks_predicted == 0 ? "nothing was predicted" : "";
  }

 private:
  client::Client& client() {
    static const auto stock_cache = client::make_content_cache();
    if (!client_) {
      client_.emplace(std::make_unique<ScriptedTransport>(arrivals_),
                      client::Options{.predict = predict_,
                                      .clock = [this] { return now_; },
                                      .cache = pack_ != nullptr ? stock_cache : nullptr});
    }
    return *client_;
  }

  void send(const std::string& bytes) {
    msg::PlayResponse response;
    const bool changed =
        response.ParseFromString(bytes) &&
        (response.has_welcome() ? complete(*response.mutable_welcome())
                                : response.has_update() && complete(*response.mutable_update()));
    arrivals_.push_back(
        {client::Transport::Received::kMessage, changed ? response.SerializeAsString() : bytes});
  }

  bool complete(msg::Welcome& welcome) {
    sent_slice_ = {};
    if (pack_ != nullptr) *welcome.mutable_content() = pack_->message;
    // No mutation of the rules would get past their hash.
    if (welcome.content().hash().empty()) {
      welcome.mutable_content()->set_hash(wire::hash_content(welcome.content()));
    }
    return true;
  }

  bool complete(msg::Update& update) {
    const std::optional<wire::SliceImage> slice = std::exchange(next_slice_, std::nullopt);
    if (slice) wire::make_delta(sent_slice_, *slice, *update.mutable_slice_delta());
    if (wire::apply_delta(sent_slice_, update.slice_delta())) sent_slice_ = {};
    return slice.has_value();
  }

  void run_frame(client::Duration length) {
    if (++frames_ > kMostFrames) return;
    client::Client& game = client();
    now_ += length;
    game.update();
    game.time_to_next_tick();
    check_shown_ids(game);
    played_ = played_ || game.status() == client::Status::kPlaying;
  }

  const StockPack* pack_ = nullptr;
  bool predict_ = true;
  bool played_ = false;
  int frames_ = 0;
  client::Duration now_{};
  wire::SliceImage sent_slice_;
  std::optional<wire::SliceImage> next_slice_;
  std::deque<Arrival> arrivals_;
  std::optional<client::Client> client_;
};

std::string run_server_messages(std::string_view input) {
  ScriptedServer server;
  for (const ScriptStep& step : parse_script(input)) server.run(step);
  return server.refusal();
}

// What a seed spells out for the mutator.
enum class Exposed : std::uint8_t { kUpdates, kSlices, kRules };

void add_response(std::string& script, const std::string& bytes, Exposed exposed,
                  wire::SliceImage& slice) {
  msg::PlayResponse response;
  response.ParseFromString(bytes);
  if (response.has_welcome() && exposed == Exposed::kRules) {
    response.mutable_welcome()->mutable_content()->clear_hash();
  } else if (response.has_welcome()) {
    response.mutable_welcome()->clear_content();
  } else if (exposed == Exposed::kSlices && !response.update().slice_delta().empty()) {
    require(!wire::apply_delta(slice, response.update().slice_delta()), "a delta does not apply");
    add_step(script, kSetSlice, slice.bytes);
    response.mutable_update()->clear_slice_delta();
  }
  add_step(script, kSendResponse, response.SerializeAsString());
}

std::string responses_of(const HonestSession& session, std::size_t player, Exposed exposed) {
  std::string script;
  wire::SliceImage slice;
  if (exposed != Exposed::kRules) add_step(script, kUseStockPack, session.stock_pack);
  if (player != 0) add_step(script, kAskNotToPredict, 1);
  for (const Happening& happening : session.happenings) {
    if (happening.player != player) continue;
    if (happening.kind == Happening::Kind::kResponse) {
      add_response(script, happening.bytes, exposed, slice);
    } else if (happening.kind == Happening::Kind::kAction) {
      add_step(script, kPerformAction, happening.number);
    } else if (happening.kind == Happening::Kind::kFrame) {
      add_step(script, kRunFrame, happening.number);
    }
  }
  return script;
}

std::vector<Input> server_messages_seeds() {
  std::vector<Input> seeds;
  for (const HonestSession& session : honest_sessions()) {
    seeds.push_back({session.name + "-thin", responses_of(session, 1, Exposed::kUpdates)});
    seeds.push_back({session.name + "-slices", responses_of(session, 0, Exposed::kSlices)});
    seeds.push_back({session.name + "-rules", responses_of(session, 0, Exposed::kRules)});
  }
  std::string script = responses_of(honest_sessions().back(), 0, Exposed::kUpdates);
  add_step(script, kEndStream, 1);
  add_step(script, kRunFrame, 1);
  add_step(script, kRunFrame, 1);
  seeds.push_back(
      {"reconnection", script + responses_of(honest_sessions()[1], 0, Exposed::kUpdates)});
  return seeds;
}

}  // namespace

const Target kServerMessages{"server_messages", Target::Form::kScript, run_server_messages,
                             server_messages_seeds};

}  // namespace gasworks::fuzz
