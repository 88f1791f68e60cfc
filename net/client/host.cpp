#include "net/client/host.h"

#include <utility>

#include "net/client/thread.h"

namespace gasworks::net {
namespace {

// How long a crowd keeps a lookup.
constexpr std::chrono::seconds kLookupLife{30};
constexpr std::chrono::seconds kDoubtfulLookupLife{1};

}  // namespace

Host::Host(Target target, const Poller* poller) : target_(std::move(target)), poller_(poller) {
  if (!target_.tls) return;
  tls_ = make_client_tls({target_.host, target_.root_certificates, target_.speaks == Speaks::kGrpc},
                         fault_);
}

std::shared_future<Lookup> Host::addresses() {
  const auto now = std::chrono::steady_clock::now();
  Lookup last;
  if (lookup_.valid()) {
    const bool is_fresh = now - looked_up_at_ < (in_doubt_ ? kDoubtfulLookupLife : kLookupLife);
    if (poller_ != nullptr && is_fresh) return lookup_;
    if (lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return lookup_;
    last = lookup_.get();
  }
  lookup_ = start_lookup(target_.host, target_.port, std::move(last.addresses));
  looked_up_at_ = now;
  in_doubt_ = false;
  connections_since_lookup_ = 0;
  return lookup_;
}

std::shared_future<Lookup> start_lookup(const std::string& host, std::uint16_t port,
                                        std::vector<std::string> best_guess) {
  const auto answer = std::make_shared<std::promise<Lookup>>();
  std::shared_future<Lookup> lookup = answer->get_future();
  if (Lookup numeric = look_up(host, port, /*numeric_only=*/true); !numeric.addresses.empty()) {
    answer->set_value(std::move(numeric));
    return lookup;
  }
  std::optional<Thread> thread = Thread::start([answer, best_guess, host, port] {
    Lookup found = look_up(host, port, /*numeric_only=*/false);
    if (found.addresses.empty()) found.addresses = best_guess;
    answer->set_value(std::move(found));
  });
  if (thread) {
    thread->detach();
  } else {
    answer->set_value({std::move(best_guess), "no thread can be started to look up the name"});
  }
  return lookup;
}

}  // namespace gasworks::net
