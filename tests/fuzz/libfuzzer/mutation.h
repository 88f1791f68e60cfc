// Mutations that keep an input's structure, so that most get past its parser.
#pragma once

#include <cstddef>
#include <random>
#include <string>

namespace gasworks::fuzz {

class Chance {
 public:
  explicit Chance(unsigned seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return engine_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  template <class List>
  const auto& pick(const List& list) {
    return list[below(list.size())];
  }

 private:
  std::minstd_rand engine_;
};

// One of libFuzzer's own, which know the dictionary and the values that the code compares with.
void mutate_bytes(std::string& bytes, std::size_t max_size);

// Changes, adds, copies or drops one protobuf field, at any depth. It needs no schema.
void mutate_fields(std::string& message, Chance& chance);

// Mostly changes whole numbers, words or lines.
void mutate_text(std::string& text, Chance& chance);

}  // namespace gasworks::fuzz
