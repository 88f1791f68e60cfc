// Reads what Writer wrote, from a server that is not trusted to have written it.
#pragma once

#include <cmath>
#include <cstring>
#include <string>
#include <string_view>

#include "wire/codec/invariants.h"
#include "wire/codec/plain_data.h"
#include "wire/codec/tables.h"

namespace gasworks::sim {
class PositionHistory;
class Registry;
}  // namespace gasworks::sim

namespace gasworks::wire {

// Checks each value as it goes: bools, enums, ids, times, points and the invariants of each struct.
// After the first failure it reads only zeros and empty lists, so callers ask once, at the end.
class Reader {
 public:
  // Steps and targetings can be read only with a registry.
  Reader(std::string_view bytes, const TableSizes& sizes, const sim::Registry* registry = nullptr)
      : bytes_(bytes), size_(bytes.size()), sizes_(sizes), registry_(registry) {}

  template <class T>
  void read(T& value) {
    if constexpr (Scalar<T>) {
      read_scalar(value);
    } else if constexpr (kIsId<T>) {
      read(value.value);
      --value.value;
      if (value && value.value >= sizes_.of(value)) fail("an id is not in the pack");
    } else if constexpr (Vector<T>) {
      for (int axis = 0; axis < T::length(); ++axis) value[axis] = read_finite();
    } else if constexpr (kIsArray<T>) {
      for (auto& element : value) read(element);
    } else if constexpr (Record<T>) {
      boost::pfr::for_each_field(value, [this](auto& field) { this->read(field); });
      if (!failed() && !is_sound(value)) fail("a required id is missing, or a value is impossible");
    } else {
      read_list(value);
    }
  }

  void read(sim::Duration& time);
  void read(std::string& text);
  void read(sim::StepNode& node);
  void read(sim::TargetingNode& node);
  void read(sim::PositionHistory& history);

  void fail(std::string_view cause);
  bool failed() const { return !failure_.empty(); }
  // How many bytes had been read by then.
  std::size_t failed_at() const { return failed_at_; }
  // Why reading failed or why the bytes were too many; empty if all was well.
  const std::string& finish();

 private:
  static constexpr int kMaxListDepth = 100;

  template <class T>
  void read_scalar(T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      value = read_choice(2) != 0;
    } else if constexpr (std::is_enum_v<T> && sizeof(T) == 1) {
      constexpr std::size_t kCount = enumerator_count<T>();
      value = static_cast<T>(read_choice(kCount));
    } else {
      take(&value, sizeof(T));
    }
  }

  // It grows only as elements really arrive, so a false count costs no memory.
  template <Growable List>
  void read_list(List& list) {
    std::uint32_t count = 0;
    read(count);
    if (++depth_ > kMaxListDepth) fail("lists are nested too deeply");
    std::size_t size = 0;
    for (; size < count && !failed(); ++size) {
      if (size == list.size()) list.emplace_back();
      read(list[size]);
    }
    list.erase(list.begin() + size, list.end());
    --depth_;
  }

  void take(void* value, std::size_t size) {
    if (size > bytes_.size()) {
      fail("it is cut short");
      std::memset(value, 0, size);
      return;
    }
    std::memcpy(value, bytes_.data(), size);
    bytes_.remove_prefix(size);
  }

  std::uint8_t read_choice(std::size_t count);
  float read_finite();
  void read_parameters(sim::Configurable& configurable);

  std::string_view bytes_;
  std::size_t size_;
  const TableSizes& sizes_;
  const sim::Registry* registry_;
  std::string failure_;
  std::size_t failed_at_ = 0;
  int depth_ = 0;
};

}  // namespace gasworks::wire
