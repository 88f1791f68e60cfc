// A pack that matches are played with, and what they share of it.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "server/lobby/match_metrics.h"
#include "server/lobby/pack_edition.h"
#include "server/match/match_content.h"

namespace gasworks::lobby {

// Any thread may call.
class ServedPack {
 public:
  ServedPack(PackEdition edition, ops::Metrics& metrics);

  const PackEdition& edition() const { return edition_; }
  // Prepares a level when it is first asked for; the default one, named by "", is always ready.
  // Throws std::invalid_argument if the pack has no such level.
  std::shared_ptr<const match::MatchContent> content(const std::string& level);

  const MatchMetrics& metrics() const { return metrics_; }

  bool knows_item(std::string_view name) const;
  // Whether both name one tag, perhaps through a redirect.
  bool same_tag(std::string_view a, std::string_view b) const;

 private:
  const PackEdition edition_;
  const std::shared_ptr<const match::MatchContent> default_content_;
  const MatchMetrics metrics_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const match::MatchContent>> other_levels_;
};

}  // namespace gasworks::lobby
