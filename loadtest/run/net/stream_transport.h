// A Transport made of a class that is one stream, and lasts no longer.
#pragma once

#include <optional>

#include "client/cpp/transport.h"
#include "loadtest/run/net/socket.h"

namespace gasworks::loadtest {

template <class Stream>
class StreamTransport final : public client::Transport {
 public:
  explicit StreamTransport(Host& host) : host_(host) {}

  void open() override { stream_.emplace(host_); }
  void close() override { stream_.reset(); }

  void send(std::string_view message) override {
    if (stream_) stream_->send(message);
  }

  Received receive(std::string& bytes) override {
    if (!stream_) return Received::kNothing;
    if (stream_->receive(bytes)) return Received::kMessage;
    if (stream_->end_cause().empty()) return Received::kNothing;
    bytes = stream_->end_cause();
    close();
    return Received::kEnded;
  }

 private:
  Host& host_;
  std::optional<Stream> stream_;
};

}  // namespace gasworks::loadtest
