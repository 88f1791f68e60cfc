#include "client/cpp/content.h"

#include "client/cpp/session/content_cache.h"
#include "client/cpp/session/names.h"

namespace gasworks::client {

Id find_id(const std::vector<std::string>& names, std::string_view name) {
  for (std::size_t id = 0; id < names.size(); ++id) {
    if (same_name(names[id], name)) return static_cast<Id>(id);
  }
  return kNoId;
}

std::shared_ptr<ContentCache> make_content_cache() { return std::make_shared<ContentCache>(); }

}  // namespace gasworks::client
