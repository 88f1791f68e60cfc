// A transport that rewrites an honest client's frames, as a modified game or a proxy would.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "client/cpp/transport.h"
#include "client/cpp/types.h"
#include "gasworks/v1/game.pb.h"

namespace gasworks::loadtest {

// An activation that the client never made, and the view that its frame is to state.
struct Forgery {
  v1::Activate activate;
  std::optional<client::Aim> aim;
  std::optional<client::Duration> view_time;
};

class Tampering final : public client::Transport {
 public:
  explicit Tampering(std::unique_ptr<client::Transport> inner) : inner_(std::move(inner)) {}

  void open() override;
  void send(std::string_view message) override;
  Received receive(std::string& bytes) override { return inner_->receive(bytes); }
  void close() override { inner_->close(); }

  // It goes into the next frame.
  void forge(Forgery forgery) { forgery_ = std::move(forgery); }
  // From now on, each frame goes out as two, and their ticks run at twice the clock.
  void double_frames() { doubling_ = true; }
  std::uint64_t extra_frames() const { return extra_frames_; }

 private:
  void insert_forgery(v1::InputFrame& frame);

  std::unique_ptr<client::Transport> inner_;
  std::optional<Forgery> forgery_;
  bool doubling_ = false;
  std::uint32_t ticks_gained_ = 0;
  std::uint64_t extra_frames_ = 0;
  v1::PlayRequest request_;
};

}  // namespace gasworks::loadtest
