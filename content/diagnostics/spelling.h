// Compares names without regard to case, and finds the one that was probably meant.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gasworks::content {

// Only ASCII letters have a case here.
bool same_name(std::string_view a, std::string_view b);

// Is shown the candidates one by one, and keeps the nearest. Of equals, the first wins.
class NearestName {
 public:
  explicit NearestName(std::string_view written);

  void consider(std::string_view candidate);

  // Empty if no candidate is near enough to be a slip.
  const std::string& name() const { return nearest_; }
  // `; did you mean "Burn"?`. With none near, a list of the candidates if they are few, or nothing.
  std::string hint() const;

 private:
  std::string written_;
  std::string nearest_;
  std::size_t distance_to_beat_;
  std::string containing_;  // The first candidate of which the written name is the start or end.
  std::vector<std::string> first_few_;
  std::size_t candidates_ = 0;
};

// NearestName's hint, for any range of names.
template <typename Names>
std::string did_you_mean(std::string_view written, const Names& names) {
  NearestName nearest(written);
  for (const auto& name : names) nearest.consider(name);
  return nearest.hint();
}

}  // namespace gasworks::content
