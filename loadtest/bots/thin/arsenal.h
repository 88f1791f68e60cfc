// What a thin bot keeps of its own state: the abilities that it has, and whether one awaits it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/cpp/content.h"
#include "loadtest/bots/dice.h"

namespace gasworks::loadtest {

class Arsenal {
 public:
  // `content` must outlive it.
  explicit Arsenal(const client::Content& content) : content_(content) {}

  void apply(std::string_view encoded_own_state);

  // The ability whose input is named as a trigger is, or else any that it has, or else the pack's
  // first: even a refusal is a verdict to time.
  std::optional<client::Id> weapon() const;
  // The input of some other ability that is ready.
  std::optional<client::Id> ready_input(Dice& dice) const;
  bool is_targeting() const { return is_targeting_; }

 private:
  struct Ability {
    client::Id id = 0;
    client::Id input = client::kNoId;
    bool ready = false;
  };

  void grant(std::string_view encoded_spec);

  const client::Content& content_;
  std::vector<Ability> abilities_;
  bool is_targeting_ = false;
};

}  // namespace gasworks::loadtest
