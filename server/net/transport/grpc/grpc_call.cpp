// One gRPC call, as the gRPC project's PROTOCOL-HTTP2.md lays it out.
#include "server/net/transport/grpc/grpc_call.h"

#include <array>
#include <cstring>
#include <utility>

#include "server/net/transport/socket.h"
#include "wire/stream/grpc_framing.h"

namespace gasworks::net {

using wire::GrpcPrefix;
using wire::http2_header;

GrpcCall::GrpcCall(Socket& socket, nghttp2_session* http2, std::int32_t id,
                   std::size_t& admitted_calls)
    : http2_(http2),
      id_(id),
      message_bytes_(socket.limits().message_bytes),
      socket_(socket),
      admitted_calls_(admitted_calls) {}

GrpcCall::~GrpcCall() {
  if (admitted_ && --admitted_calls_ == 0) socket_.wake();
  if (handler_) handler_->on_gone();
}

void GrpcCall::on_header(std::string_view name, std::string_view value,
                         const GrpcMethods& methods) {
  if (name == "content-type") {
    is_grpc_ = value == "application/grpc" || value == "application/grpc+proto" ||
               value.starts_with("application/grpc;");
  } else if (const auto found = methods.find(value); name == ":path" && found != methods.end()) {
    method_ = &found->second;
  }
}

void GrpcCall::on_headers_ended() {
  if (!is_grpc_) {
    const nghttp2_nv refusal = http2_header(":status", "415");
    nghttp2_submit_response(http2_, id_, &refusal, 1, nullptr);
    return;
  }
  const std::array headers = {http2_header(":status", "200"),
                              http2_header("content-type", "application/grpc"),
                              http2_header("grpc-accept-encoding", "identity")};
  const nghttp2_data_provider body{
      .source = {.ptr = this},
      .read_callback = [](nghttp2_session*, std::int32_t, std::uint8_t* frame, std::size_t room,
                          std::uint32_t* flags, nghttp2_data_source* source, void*) {
        return static_cast<GrpcCall*>(source->ptr)->fill_data_frame(frame, room, *flags);
      }};
  nghttp2_submit_response(http2_, id_, headers.data(), headers.size(), &body);
  if (method_ == nullptr) return finish(Status::kUnimplemented);
  receiving_ = true;
  handler_ = (*method_)(socket_, *this);
}

void GrpcCall::on_data(std::string_view bytes) {
  if (!receiving_) return;
  if (partial_.empty()) {
    bytes.remove_prefix(deliver_messages(bytes));
    if (!bytes.empty()) partial_ = bytes;
  } else {
    partial_ += bytes;
    partial_.erase(0, deliver_messages(partial_));
  }
}

std::size_t GrpcCall::deliver_messages(std::string_view bytes) {
  std::string_view rest = bytes;
  while (receiving_ && rest.size() >= GrpcPrefix::kBytes) {
    const auto [compressed, size] = wire::read_grpc_prefix(rest);
    if (compressed) {
      end_input(InputEnd::kCompressed);
    } else if (size > message_bytes_) {
      end_input(InputEnd::kOversized);
    } else if (rest.size() < GrpcPrefix::kBytes + size) {
      break;
    } else {
      handler_->on_message(rest.substr(GrpcPrefix::kBytes, size));
      rest.remove_prefix(GrpcPrefix::kBytes + size);
    }
  }
  return receiving_ ? bytes.size() - rest.size() : bytes.size();
}

void GrpcCall::end_input(InputEnd cause) {
  receiving_ = false;
  if (handler_) handler_->on_input_ended(cause);
}

void GrpcCall::check_time(Clock::time_point now) {
  if (handler_) {
    handler_->check_time(now);
  } else if (now - began_ > socket_.limits().idle) {
    socket_.cut();  // Its headers never ended, or the client will not take our refusal.
  }
}

void GrpcCall::write(std::string_view message) {
  if (status_) return;
  wire::push_grpc_message(outbox_, message);
  nghttp2_session_resume_data(http2_, id_);
}

void GrpcCall::finish(Status status) {
  if (status_) return;
  status_ = status;
  receiving_ = false;
  nghttp2_session_resume_data(http2_, id_);
  socket_.wake();
}

void GrpcCall::abort() {
  // A client that takes not even the reset keeps the stream, unless the connection goes.
  if (std::exchange(aborted_, true)) return socket_.cut();
  receiving_ = false;
  nghttp2_submit_rst_stream(http2_, NGHTTP2_FLAG_NONE, id_, NGHTTP2_CANCEL);
  socket_.wake();
}

void GrpcCall::admit() {
  if (!std::exchange(admitted_, true) && admitted_calls_++ == 0) socket_.wake();
}

ssize_t GrpcCall::fill_data_frame(std::uint8_t* frame, std::size_t room, std::uint32_t& flags) {
  if (outbox_.empty() && !status_) return NGHTTP2_ERR_DEFERRED;
  const std::string_view bytes = outbox_.front(room);
  std::memcpy(frame, bytes.data(), bytes.size());
  outbox_.pop(bytes.size());
  if (outbox_.empty() && status_) {
    flags |= NGHTTP2_DATA_FLAG_EOF | NGHTTP2_DATA_FLAG_NO_END_STREAM;
    const std::string code = std::to_string(static_cast<int>(*status_));
    const nghttp2_nv trailer = http2_header("grpc-status", code);
    nghttp2_submit_trailer(http2_, id_, &trailer, 1);
  }
  return static_cast<ssize_t>(bytes.size());
}

}  // namespace gasworks::net
