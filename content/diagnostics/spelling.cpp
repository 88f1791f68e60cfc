#include "content/diagnostics/spelling.h"

#include <algorithm>
#include <array>
#include <utility>

#include "content/content_limits.h"
#include "content/diagnostics/diagnostics.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kMostEdits = 5;
constexpr std::size_t kMostListed = 12;
constexpr std::size_t kShortestPart = 3;

constexpr char lower_letter(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

void drop_common_ends(std::string_view& a, std::string_view& b) {
  while (!a.empty() && !b.empty() && lower_letter(a.front()) == lower_letter(b.front())) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!a.empty() && !b.empty() && lower_letter(a.back()) == lower_letter(b.back())) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
}

// The insertions, deletions, changes and swaps of neighbours between two names, or `bound` if they
// are no fewer. Giving up early is what makes a search of ten thousand names quick.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t bound) {
  if (a.size() < b.size()) std::swap(a, b);
  if (a.size() - b.size() >= bound) return bound;
  drop_common_ends(a, b);
  if (b.size() > ContentLimits::kNameBytes) return bound;

  std::array<std::array<std::size_t, ContentLimits::kNameBytes + 1>, 3> rows;
  std::size_t* two_above = rows[0].data();
  std::size_t* above = rows[1].data();
  std::size_t* row = rows[2].data();
  for (std::size_t j = 0; j <= b.size(); ++j) above[j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    // A cell as far as `bound` from the diagonal cannot hold less.
    const std::size_t first = i > bound ? i - bound : 1;
    const std::size_t last = std::min(b.size(), i + bound);
    std::size_t least = row[first - 1] = first == 1 ? i : bound;
    if (last < b.size()) row[last + 1] = bound;
    const char letter = lower_letter(a[i - 1]);
    for (std::size_t j = first; j <= last; ++j) {
      const char other = lower_letter(b[j - 1]);
      row[j] = std::min(std::min(above[j], row[j - 1]) + 1, above[j - 1] + (letter != other));
      if (i > 1 && j > 1 && letter == lower_letter(b[j - 2]) && lower_letter(a[i - 2]) == other) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
      least = std::min(least, row[j]);
    }
    if (least >= bound) return bound;
    two_above = std::exchange(above, std::exchange(row, two_above));
  }
  return std::min(above[b.size()], bound);
}

bool starts_or_ends(std::string_view part, std::string_view whole) {
  return part.size() >= kShortestPart && part.size() < whole.size() &&
         (same_name(part, whole.substr(0, part.size())) ||
          same_name(part, whole.substr(whole.size() - part.size())));
}

}  // namespace

bool same_name(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_letter(x) == lower_letter(y); });
}

NearestName::NearestName(std::string_view written)
    : written_(written),
      distance_to_beat_(std::clamp<std::size_t>((written.size() + 1) / 3, 1, kMostEdits) + 1) {}

void NearestName::consider(std::string_view candidate) {
  if (++candidates_ <= kMostListed) first_few_.emplace_back(candidate);
  const std::size_t distance = edit_distance(written_, candidate, distance_to_beat_);
  if (distance < distance_to_beat_) {
    distance_to_beat_ = distance;
    nearest_ = candidate;
  } else if (containing_.empty() && starts_or_ends(written_, candidate)) {
    containing_ = candidate;
  }
}

std::string NearestName::hint() const {
  if (const std::string& meant = nearest_.empty() ? containing_ : nearest_; !meant.empty()) {
    return "; did you mean " + in_quotes(meant) + '?';
  }
  if (candidates_ > kMostListed) return {};
  std::string list;
  for (std::size_t i = 0; i < first_few_.size(); ++i) {
    list += i == 0 ? "; expected " : i + 1 == first_few_.size() ? " or " : ", ";
    list += in_quotes(first_few_[i]);
  }
  return list;
}

}  // namespace gasworks::content
