#include <array>
#include <cctype>
#include <string_view>
#include <vector>

#include "tests/fuzz/libfuzzer/mutation.h"

namespace gasworks::fuzz {
namespace {

constexpr std::array<std::string_view, 20> kEdgeNumbers{
    "0",   "1",    "2",    "0.001",      "0.05",       "1e-9", "1e-44", "1e-320", "255",   "65536",
    "1e6", "1e12", "1e19", "2147483647", "4294967296", "3e38", "1e39",  "1e308",  "-3e38", "-1"};

struct Stretch {
  std::size_t start = 0;
  std::size_t size = 0;
};

template <class Belongs>
std::vector<Stretch> stretches_of(const std::string& text, Belongs belongs) {
  std::vector<Stretch> stretches;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && belongs(static_cast<unsigned char>(text[at]))) ++at;
    if (at > start) stretches.push_back({start, at - start});
  }
  return stretches;
}

// Numbers, keys and names start differently, and each is likeliest to fit in its own kind's place.
int kind_of_word(unsigned char first) {
  return std::isdigit(first) != 0 ? 0 : std::islower(first) != 0 ? 1 : 2;
}

bool replace_word(std::string& text, int kind, Chance& chance) {
  std::vector<Stretch> words = stretches_of(
      text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; });
  std::erase_if(words, [&](Stretch word) { return kind_of_word(text[word.start]) != kind; });
  if (words.empty()) return false;
  const Stretch old = chance.pick(words);
  const Stretch other = chance.pick(words);
  text.replace(
      old.start, old.size,
      kind == 0 ? std::string(chance.pick(kEdgeNumbers)) : text.substr(other.start, other.size));
  return true;
}

bool copy_or_drop_line(std::string& text, Chance& chance) {
  const std::vector<Stretch> lines = stretches_of(text, [](char c) { return c != '\n'; });
  if (lines.size() < 2) return false;
  const Stretch line = chance.pick(lines);
  if (chance.one_in(2)) {
    text.erase(line.start, line.size + 1);
  } else {
    text.insert(chance.pick(lines).start, text.substr(line.start, line.size) + '\n');
  }
  return true;
}

}  // namespace

void mutate_text(std::string& text, Chance& chance) {
  const std::size_t way = chance.below(8);
  if (way < 2 && replace_word(text, 0, chance)) return;
  if ((way == 2 || way == 3) && replace_word(text, static_cast<int>(way) - 1, chance)) return;
  if (way == 4 && copy_or_drop_line(text, chance)) return;
  mutate_bytes(text, text.size() + 256);
}

}  // namespace gasworks::fuzz
