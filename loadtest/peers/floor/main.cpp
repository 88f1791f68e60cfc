// The floor of loadtest/compare: a Game.Play server with no game. It has Gasworks's own transport
// and rhythm, so what Gasworks costs beyond it is the price of the rules, replication and metrics.
//
//   gasworks_floor --port N --update-bytes N

#include <array>
#include <atomic>
#include <charconv>
#include <csignal>
#include <iostream>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "net/server/grpc/grpc_service.h"
#include "server/ops/process_usage.h"
#include "wire/messages/request_parser.h"

namespace gasworks::loadtest {
namespace {

constexpr int kTickRate = 30;
constexpr int kBeatsPerTick = 4;

// An update of `size` bytes, made up by padding.
std::string encode_update(std::uint32_t tick, const std::vector<std::uint64_t>& keys,
                          std::size_t size) {
  msg::PlayResponse response;
  msg::Update& update = *response.mutable_update();
  update.set_tick(tick);
  for (const std::uint64_t key : keys) {
    msg::Verdict& verdict = *update.add_verdicts();
    verdict.set_prediction_key(key);
    verdict.set_result(msg::ACTIVATION_RESULT_OK);
  }
  std::string& padding = *update.mutable_slice_delta();
  padding.resize(size);
  padding.resize(size - std::min(size, response.SerializeAsString().size() - size));
  return response.SerializeAsString();
}

class Player final : public net::StreamHandler {
 public:
  Player(net::Socket& socket, net::Stream& stream)
      : socket_(socket.shared_from_this()), stream_(&stream) {
    stream.admit();
    socket.attend();
  }

  // Returns whether it is still there. `common` is the update for all who have not fired.
  bool tick(std::uint32_t tick, const std::string& common) {
    const std::lock_guard lock(*socket_);
    socket_->read();
    if (stream_ == nullptr) {
      socket_->leave();
      return false;
    }
    if (!keys_.empty()) {
      stream_->write(encode_update(tick, keys_, common.size()));
      keys_.clear();
    } else if (joined_) {
      stream_->write(common);
    }
    socket_->write();
    return true;
  }

  void on_message(std::string_view message) override {
    // The server has one for each match.
    thread_local wire::RequestParser parser;
    const msg::PlayRequest* parsed = parser.parse(message);
    if (parsed == nullptr) return stream_->finish(net::Status::kInvalidArgument);
    const msg::PlayRequest& request = *parsed;
    if (request.has_join()) welcome();
    if (request.has_leave()) say_goodbye();
    for (const msg::Command& command : request.input().commands()) {
      if (command.has_activate()) keys_.push_back(command.activate().prediction_key());
    }
  }

  void on_input_ended(net::InputEnd /*cause*/) override { say_goodbye(); }
  void check_time(net::Clock::time_point /*now*/) override {}
  void on_gone() override { stream_ = nullptr; }

 private:
  void welcome() {
    msg::PlayResponse response;
    response.mutable_welcome()->set_entity(1);
    response.mutable_welcome()->set_tick_rate(kTickRate);
    response.mutable_welcome()->mutable_content()->add_abilities("Shot");
    stream_->write(response.SerializeAsString());
    joined_ = true;
  }

  void say_goodbye() {
    msg::PlayResponse response;
    response.mutable_close()->set_reason(msg::CLOSE_REASON_LEFT);
    stream_->write(response.SerializeAsString());
    stream_->finish(net::Status::kOk);
  }

  const std::shared_ptr<net::Socket> socket_;
  net::Stream* stream_;
  bool joined_ = false;
  std::vector<std::uint64_t> keys_;
};

using Players = std::vector<std::shared_ptr<Player>>;

std::atomic<bool> interrupted = false;

void serve(int port_number, std::size_t update_bytes) {
  std::mutex mutex;
  Players arrivals;
  const auto open = [&](net::Socket& socket, net::Stream& stream) {
    const std::lock_guard lock(mutex);
    return arrivals.emplace_back(std::make_shared<Player>(socket, stream));
  };
  const net::Port port({{"127.0.0.1", port_number}}, {},
                       net::grpc_service({{"/gasworks.v1.Game/Play", open}}));
  std::cout << "port " << port.number() << "\nready" << std::endl;

  std::array<Players, kBeatsPerTick> turns;
  std::size_t arrived = 0;
  net::Clock::time_point due = net::Clock::now();
  for (std::uint32_t beat = 0; !interrupted; ++beat) {
    {
      const std::lock_guard lock(mutex);
      for (auto& player : arrivals) turns[arrived++ % kBeatsPerTick].push_back(std::move(player));
      arrivals.clear();
    }
    const std::uint32_t tick = 1 + beat / kBeatsPerTick;
    const std::string common = encode_update(tick, {}, update_bytes);
    std::erase_if(turns[beat % kBeatsPerTick],
                  [&](const auto& player) { return !player->tick(tick, common); });
    due += std::chrono::nanoseconds(std::chrono::seconds(1)) / (kTickRate * kBeatsPerTick);
    std::this_thread::sleep_until(due);
  }
}

std::optional<std::uint16_t> number_after(const std::vector<std::string_view>& words,
                                          std::string_view flag) {
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    if (words[index] != flag) continue;
    const std::string_view text = words[index + 1];
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error == std::errc{} && end == text.end()) return number;
  }
  return std::nullopt;
}

int run_floor(const std::vector<std::string_view>& words) {
  const auto port = number_after(words, "--port");
  const auto update_bytes = number_after(words, "--update-bytes");
  if (!port || !update_bytes) {
    std::cerr << "usage: gasworks_floor --port N --update-bytes N, each from 0 to 65535\n";
    return 2;
  }
  ops::raise_open_file_limit();
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = true; });
  try {
    serve(*port, *update_bytes);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return 0;
}

}  // namespace
}  // namespace gasworks::loadtest

int main(int count, char** words) { return gasworks::loadtest::run_floor({words, words + count}); }
