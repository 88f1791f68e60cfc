// One gRPC call: its headers, its length-prefixed messages and its status.
#pragma once

#include <nghttp2/nghttp2.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/net/transport/grpc/grpc_service.h"
#include "server/net/transport/stream.h"
#include "wire/stream/byte_queue.h"

namespace gasworks::net {

class GrpcCall final : public Stream {
 public:
  // It counts itself in `admitted_calls` from its admission to its end.
  GrpcCall(Socket& socket, nghttp2_session* http2, std::int32_t id, std::size_t& admitted_calls);
  GrpcCall(const GrpcCall&) = delete;
  GrpcCall& operator=(const GrpcCall&) = delete;
  ~GrpcCall();

  void on_header(std::string_view name, std::string_view value, const GrpcMethods& methods);
  void on_headers_ended();
  void on_data(std::string_view bytes);
  void end_input(InputEnd cause);
  void check_time(Clock::time_point now);

  bool admitted() const { return admitted_; }
  std::size_t held_bytes() const { return partial_.size() + outbox_.size(); }

  void write(std::string_view message) override;
  std::size_t unwritten_bytes() const override { return outbox_.size(); }
  void finish(Status status) override;
  void abort() override;
  void admit() override;

 private:
  // Returns how many of the bytes were whole messages.
  std::size_t deliver_messages(std::string_view bytes);
  ssize_t fill_data_frame(std::uint8_t* frame, std::size_t room, std::uint32_t& flags);

  nghttp2_session* const http2_;
  const std::int32_t id_;
  bool receiving_ = false;
  bool admitted_ = false;
  bool aborted_ = false;
  bool is_grpc_ = false;
  std::optional<Status> status_;
  const std::size_t message_bytes_;
  std::shared_ptr<StreamHandler> handler_;
  wire::ByteQueue outbox_;
  std::string partial_;

  Socket& socket_;
  std::size_t& admitted_calls_;
  const StreamOpener* method_ = nullptr;
  const Clock::time_point began_ = Clock::now();
};

}  // namespace gasworks::net
