// What clients send: tokens to their check, and requests to a match, with ticks between them.
// Whatever they send, the match must answer everybody with updates that the SDK's checks accept.
#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <algorithm>
#include <array>
#include <optional>

#include "server/gateway/token.h"
#include "server/match/match.h"
#include "sim/pack/game.h"
#include "sim/state/actor.h"
#include "tests/fuzz/targets/honest_play.h"
#include "tests/fuzz/targets/script.h"
#include "tests/fuzz/targets/stock_packs.h"
#include "tests/fuzz/targets/target.h"
#include "wire/messages/game.h"
#include "wire/slice.h"
#include "wire/world_view.h"

namespace gasworks::fuzz {
namespace {

constexpr int kStreams = 3;
constexpr std::uint64_t kMostTicks = 100;

enum ClientStep : int {
  kRequestOnFirstStream = 1,  // And so on for the others.
  kRunTicks = kRequestOnFirstStream + kStreams,
  kDropStream,
  kChooseStockPack,  // These two count only before the match starts.
  kChooseTickRate,
  kCheckToken,
  kCheckSignedClaims,
};

constexpr std::string_view kTokenSecret = "a secret that only this fuzz target uses";
constexpr std::string_view kTokenPublicKey = R"(-----BEGIN PUBLIC KEY-----
MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEQTaue+djvQjLYwe99lfMGW8YVEWo
Yp8/GEJ4AUsyb3AkYV/itnscIoRPiTOtevhvPkx80ovX713AiMogqpb4Zw==
-----END PUBLIC KEY-----
)";

std::string base64url(std::string_view bytes) {
  std::string text(bytes.size() * 2 + 4, '\0');
  text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                              reinterpret_cast<const unsigned char*>(bytes.data()),
                              static_cast<int>(bytes.size())));
  std::erase(text, '=');
  std::replace(text.begin(), text.end(), '+', '-');
  std::replace(text.begin(), text.end(), '/', '_');
  return text;
}

// No mutation would get past the signature. `parts` is the header, a line end and the claims.
std::string signed_token(std::string_view parts) {
  const std::size_t end = parts.find('\n');
  const std::string text = base64url(parts.substr(0, end)) + "." + base64url(parts.substr(end + 1));
  std::string signature(32, '\0');
  HMAC(EVP_sha256(), kTokenSecret.data(), kTokenSecret.size(),
       reinterpret_cast<const unsigned char*>(text.data()), text.size(),
       reinterpret_cast<unsigned char*>(signature.data()), nullptr);
  return text + "." + base64url(signature);
}

std::string check_token(std::string_view token) {
  static const std::array keys{gateway::parse_token_key(std::string(kTokenSecret)),
                               gateway::parse_token_key(std::string(kTokenPublicKey))};
  const auto verified = gateway::verify_token(token, keys, gateway::kDefaultAudience, {});
  const auto* refusal = std::get_if<gateway::TokenRefusal>(&verified);
  return refusal != nullptr ? refusal->message : "";
}

class CheckedLink final : public match::Link {
 public:
  CheckedLink(const StockPack& pack, std::string& refusal) : pack_(pack), refusal_(refusal) {}

  void send(std::string_view bytes) override {
    require(!closed_, "the match wrote to a closed link");
    require(response_.ParseFromString(std::string(bytes)), "the match sent no PlayResponse");
    if (!response_.has_update()) return;
    const msg::Update& update = response_.update();
    wire::Problem problem = wire::apply_update(view_, update, pack_.message);
    if (!problem && !update.slice_delta().empty()) {
      problem = wire::apply_delta(image_, update.slice_delta());
      if (!problem) problem = wire::decode_slice(image_, game_of(*pack_.content).pack(), slice_);
    }
    require(!problem, problem.value_or(""));
  }

  void close(msg::CloseReason reason, std::string_view message) override {
    send(match::encode_close(reason, message));
    closed_ = true;
    if (reason != msg::CLOSE_REASON_LEFT) refusal_ = message;
  }

  bool closed() const { return closed_; }

 private:
  const StockPack& pack_;
  std::string& refusal_;
  bool closed_ = false;
  msg::PlayResponse response_;
  wire::WorldView view_;
  wire::SliceImage image_;
  sim::Actor slice_;
};

// Hands bytes to a match as the gate and the lobby do, but with no thread or clock.
class Host final : private match::Observer {
 public:
  void run(const ScriptStep& step) {
    switch (step.kind) {
      case kRunTicks:
        for (std::uint64_t i = 0; i < step.number && match().current_tick() < kMostTicks; ++i) {
          if (match().ended()) break;
          match().tick();
        }
        return;
      case kDropStream:
        return drop(streams_[step.number % kStreams]);
      case kChooseStockPack:
        if (!match_) pack_ = &stock_packs()[step.number % stock_packs().size()];
        return;
      case kChooseTickRate:
        options_.tick_rate = static_cast<int>(std::clamp<std::uint64_t>(step.number, 1, 240));
        return;
      case kCheckToken:
        return note(check_token(step.bytes));
      case kCheckSignedClaims:
        return note(check_token(signed_token(step.bytes)));
      default:
        if (step.kind < kRunTicks) receive(streams_[step.kind - kRequestOnFirstStream], step.bytes);
    }
  }

  std::string refusal() const {
    return refusal_.empty() && !judged_ ? "no activation was judged" : refusal_;
  }

 private:
  struct Stream {
    std::shared_ptr<CheckedLink> link;
    std::optional<match::ConnectionId> connection;
  };

  void on_activation(std::string_view /*ability*/, std::string_view /*result*/) override {
    judged_ = true;
  }

  match::Match& match() {
    if (!match_) match_.emplace(pack_->content, options_, static_cast<match::Observer&>(*this));
    return *match_;
  }

  void receive(Stream& stream, const std::string& bytes) {
    if (!request_.ParseFromString(bytes)) {
      note("the message is not a PlayRequest");
      drop(stream);
    } else if (stream.connection && !stream.link->closed()) {
      match().receive(*stream.connection, request_);
    } else if (request_.has_join()) {
      if (request_.join().player_id().empty()) request_.mutable_join()->set_player_id("guest");
      stream.link = std::make_shared<CheckedLink>(*pack_, refusal_);
      stream.connection = match().join(request_.join(), {}, stream.link);
    } else {
      note("the first request must be a Join");
    }
  }

  void drop(Stream& stream) {
    if (stream.connection) match().disconnect(*stream.connection);
    stream = {};
  }

  void note(const std::string& refusal) {
    if (!refusal.empty()) refusal_ = refusal;
  }

  const StockPack* pack_ = &stock_packs().front();
  match::MatchOptions options_;
  std::string refusal_;
  bool judged_ = false;
  msg::PlayRequest request_;
  std::array<Stream, kStreams> streams_;
  std::optional<match::Match> match_;
};

std::string run_client_messages(std::string_view input) {
  Host host;
  for (const ScriptStep& step : parse_script(input)) host.run(step);
  return host.refusal();
}

std::string requests_of(const HonestSession& session) {
  std::string script;
  add_step(script, kChooseStockPack, session.stock_pack);
  add_step(script, kChooseTickRate, match::MatchOptions{}.tick_rate);
  for (const Happening& happening : session.happenings) {
    if (happening.kind == Happening::Kind::kTick) add_step(script, kRunTicks, 1);
    if (happening.kind != Happening::Kind::kRequest) continue;
    add_step(script, kRequestOnFirstStream + static_cast<int>(happening.player), happening.bytes);
  }
  return script;
}

std::vector<Input> client_messages_seeds() {
  std::vector<Input> seeds;
  for (const HonestSession& session : honest_sessions()) {
    seeds.push_back({session.name, requests_of(session)});
  }

  const std::string claims = R"({"alg":"HS256"}
{"sub":"a","aud":["gasworks"],"exp":60,"nbf":0,"match":"m","name":"A","pawn":"P","team":2})";
  std::string script = seeds.back().bytes;
  add_step(script, kCheckSignedClaims, claims);
  add_step(script, kCheckToken, signed_token(claims));
  seeds.push_back({"tokens", script});

  msg::PlayRequest join;
  join.mutable_join()->set_player_id("p0");
  join.mutable_join()->set_display_name("Back again");
  msg::PlayRequest leave;
  leave.mutable_leave();
  script = requests_of(honest_sessions().back());
  add_step(script, kDropStream, 0);
  add_step(script, kRunTicks, 2);
  add_step(script, kRequestOnFirstStream, join.SerializeAsString());
  add_step(script, kRequestOnFirstStream + 1, leave.SerializeAsString());
  add_step(script, kRunTicks, 2);
  seeds.push_back({"coming-and-going", script});
  return seeds;
}

}  // namespace

const Target kClientMessages{"client_messages", Target::Form::kScript, run_client_messages,
                             client_messages_seeds};

}  // namespace gasworks::fuzz
