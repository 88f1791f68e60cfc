// Packs as a client holds them, kept by hash.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "client/cpp/content.h"
#include "wire/content.h"
#include "wire/messages/content.h"

namespace gasworks::client {

struct LoadedContent {
  Content names;
  // Without its rules and level. Updates are checked against it.
  msg::Content tables;
  // Has no game if the rules were not sent, or if this build cannot run them.
  wire::DecodedContent rules;
};

class ContentCache {
 public:
  using Entry = std::shared_ptr<const LoadedContent>;

  std::vector<Entry> entries() const;
  // Builds it, unless another client already has. A null registry is the built-in one.
  Entry load(const msg::Content& message, const sim::Registry* registry);

 private:
#ifdef __wasi__
  // It has no threads, and so no mutex.
  struct Mutex {};
  struct [[maybe_unused]] Lock {
    explicit Lock(Mutex& /*mutex*/) {}
  };
#else
  using Mutex = std::mutex;
  using Lock = std::lock_guard<Mutex>;
#endif

  mutable Mutex mutex_;
  // Oldest first.
  std::vector<Entry> entries_;
};

}  // namespace gasworks::client
