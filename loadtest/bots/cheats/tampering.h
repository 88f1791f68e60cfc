// A transport that rewrites an honest client's requests, as a modified game or a proxy would.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "client/cpp/transport.h"
#include "client/cpp/types.h"
#include "wire/messages/game.h"

namespace gasworks::loadtest {

// No key that an honest client derives has this bit.
inline constexpr std::uint64_t kForgedKey = std::uint64_t{1} << 63U;

// A command that the client never gave, and the view that its frame is to state.
struct Forgery {
  msg::Command command;
  std::optional<client::Aim> aim;
  std::optional<client::Duration> view_time;

  msg::Activate& activate() { return *command.mutable_activate(); }
};

class Tampering final : public client::Transport {
 public:
  explicit Tampering(std::unique_ptr<client::Transport> inner) : inner_(std::move(inner)) {}

  void open() override;
  void send(std::string_view message) override;
  Received receive(std::string& bytes) override;
  void close() override { inner_->close(); }

  // It goes into the next frame that has no command of its own.
  void forge(Forgery forgery);
  // The tick of that frame, once it has gone.
  std::optional<std::uint32_t> forged_frame() const { return forged_frame_; }

  // From now on, each frame goes out as two, and their ticks run at twice the clock.
  void double_frames() { doubling_ = true; }
  std::uint64_t extra_frames() const { return extra_frames_; }

  void acknowledge_late(std::uint32_t ticks) { acknowledgement_delay_ = ticks; }
  // Call it before the client joins.
  void let_server_aim() { server_aims_ = true; }

  // Sends Leave. The client is told only that its stream broke, so it joins the same match again.
  void leave_and_rejoin();
  std::uint64_t rejoins() const { return rejoins_; }

 private:
  enum class Errand : std::uint8_t { kNone, kLeaving, kReturning };

  void insert_forgery(msg::InputFrame& frame);
  void send_twice(msg::InputFrame& frame);

  std::unique_ptr<client::Transport> inner_;
  msg::PlayRequest request_;
  std::optional<Forgery> forgery_;
  std::optional<std::uint32_t> forged_frame_;
  bool doubling_ = false;
  std::uint32_t ticks_gained_ = 0;
  std::uint64_t extra_frames_ = 0;
  std::uint32_t acknowledgement_delay_ = 0;
  bool server_aims_ = false;
  Errand errand_ = Errand::kNone;
  std::uint64_t rejoins_ = 0;
};

}  // namespace gasworks::loadtest
