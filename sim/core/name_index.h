// Finds things by name, without regard to case (rule G1).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace gasworks::sim {

// Lower-cases ASCII letters and leaves all other bytes.
std::string fold_case(std::string_view name);

class NameIndex {
 public:
  // False, changing nothing, if the name is taken.
  bool add(std::string_view name, std::uint32_t index);
  std::optional<std::uint32_t> find(std::string_view name) const;

 private:
  std::unordered_map<std::string, std::uint32_t> indices_;
};

}  // namespace gasworks::sim
