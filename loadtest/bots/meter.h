// A transport that counts what the SDK sends and receives. The SDK reads once a tick; this reads
// ahead of it, so that verdicts are timed as they come.
#pragma once

#include <deque>
#include <memory>
#include <string>

#include "client/cpp/transport.h"
#include "loadtest/bots/verdict_timer.h"

namespace gasworks::loadtest {

void count_request(std::string_view request, Tally& tally);

class Meter final : public client::Transport {
 public:
  Meter(std::unique_ptr<client::Transport> inner, client::Clock clock, Tally& tally);

  void open() override;
  void send(std::string_view message) override;
  Received receive(std::string& bytes) override;
  void close() override;

  void read_ahead();
  void count_silence(Duration now) { tally_.count_silence(last_update_at_, now); }
  VerdictTimer& verdicts() { return verdicts_; }

 private:
  void time_verdicts(std::string_view update);

  std::unique_ptr<client::Transport> inner_;
  client::Clock clock_;
  Tally& tally_;
  VerdictTimer verdicts_;
  std::optional<Duration> last_update_at_;
  std::deque<std::pair<Received, std::string>> inbox_;
};

}  // namespace gasworks::loadtest
