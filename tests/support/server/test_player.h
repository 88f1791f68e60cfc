// A thin client for tests. It reads, and acknowledges, only while a test waits on it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/server/player_stream.h"
#include "wire/messages/game.h"

namespace gasworks::test {

struct JoinAs {
  std::string player;
  std::uint32_t team = 0;
  std::string match;
  std::string token;
  std::string pawn;
  std::string spectate;
};

// What does not come in kPatience, or before the stream ends, throws.
class TestPlayer {
 public:
  // Connects, and says nothing.
  explicit TestPlayer(const TestServer& server, Transport transport = Transport::kGrpc);
  // Joins, and waits for the first update.
  TestPlayer(const TestServer& server, const JoinAs& as, Transport transport = Transport::kGrpc);

  void send_join(const JoinAs& as);
  bool send(msg::PlayRequest request);
  bool send_bytes(const std::string& bytes) { return stream_->write(bytes); }
  void leave();
  void drop() { stream_.reset(); }

  // Each returns its prediction key. shoot() claims a hit, and aims level at `yaw`.
  std::uint64_t activate(const std::string& ability);
  std::uint64_t shoot(const std::string& ability, std::uint32_t entity, float yaw);

  void wait_until(const std::function<bool()>& condition);
  // Until it has seen the match as it is now, by a round trip with kRangePack's Wave.
  void catch_up();
  msg::ActivationResult verdict(std::uint64_t key);
  msg::TargetResult target_verdict(std::uint64_t key);
  msg::Close wait_for_close();

  const msg::Welcome& welcome() const { return welcome_; }
  std::uint32_t entity() const { return welcome_.entity(); }
  const std::vector<msg::Update>& updates() const { return updates_; }
  std::uint32_t ability_id(const std::string& name) const;
  bool has_ability(const std::string& name) const;
  // The latest value that this player was sent, if any.
  std::optional<double> attribute(std::uint32_t entity, const std::string& name) const;

 private:
  // False at the end of the stream.
  bool read_one();
  std::uint64_t send_activation(const std::string& ability, msg::PlayRequest request);

  std::unique_ptr<PlayerStream> stream_;
  msg::Welcome welcome_;
  std::vector<msg::Update> updates_;
  std::optional<msg::Close> close_;
  std::uint64_t last_key_ = 0;
};

// How the server answers a join that it refuses.
msg::Close refusal_of(const TestServer& server, const JoinAs& as,
                      Transport transport = Transport::kGrpc);

}  // namespace gasworks::test
