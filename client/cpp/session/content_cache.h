// Packs as a client holds them, kept by hash.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "client/cpp/content.h"
#include "gasworks/v1/content.pb.h"
#include "wire/content.h"

namespace gasworks::client {

struct LoadedContent {
  Content names;
  // Without its rules and level. Updates are checked against it.
  v1::Content tables;
  // Has no game if the rules were not sent, or if this build cannot run them.
  wire::DecodedContent rules;
};

class ContentCache {
 public:
  using Entry = std::shared_ptr<const LoadedContent>;

  std::vector<Entry> entries() const;
  // Builds it, unless another client already has. A null registry is the built-in one.
  Entry load(const v1::Content& message, const sim::Registry* registry);

 private:
  mutable std::mutex mutex_;
  // Oldest first.
  std::vector<Entry> entries_;
};

}  // namespace gasworks::client
