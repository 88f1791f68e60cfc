// Section 0 of an image holds the slice's fixed fields, and each list after that has its own.
#include "wire/slice.h"

#include "sim/actors/actor.h"
#include "sim/simulation.h"
#include "wire/codec/hash.h"
#include "wire/codec/reader.h"
#include "wire/codec/writer.h"
#include "wire/slice_check.h"

namespace gasworks::wire {
namespace {

template <class T>
constexpr bool holds_list();

template <class T, std::size_t... Fields>
constexpr bool any_field_holds_list(std::index_sequence<Fields...> /*fields*/) {
  return (holds_list<boost::pfr::tuple_element_t<Fields, T>>() || ...);
}

template <class T>
constexpr bool holds_list() {
  if constexpr (Record<T>) {
    return any_field_holds_list<T>(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
  } else {
    return Growable<T>;
  }
}

// Takes a slice apart into its outermost lists and everything else.
template <class T, class OnFixed, class OnList>
void for_each_part(T& value, const OnFixed& on_fixed, const OnList& on_list) {
  using Type = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Type, sim::Unreplicated>) {
    return;
  } else if constexpr (Growable<Type>) {
    on_list(value);
  } else if constexpr (holds_list<Type>()) {
    boost::pfr::for_each_field(value,
                               [&](auto& field) { for_each_part(field, on_fixed, on_list); });
  } else {
    on_fixed(value);
  }
}

template <class... Values>
std::uint64_t hash_values(const Values&... values) {
  std::string bytes;
  {
    Writer out(bytes);
    (out.write(values), ...);
  }
  return hash_bytes(bytes);
}

}  // namespace

void encode_slice(const sim::Actor& slice, SliceImage& image) {
  std::size_t sections = 1;
  for_each_part(
      slice, [](const auto& /*field*/) {}, [&](const auto& /*list*/) { ++sections; });
  image.sections.resize(sections);

  auto section = image.sections.begin();
  Writer fixed(*section);
  for_each_part(
      slice, [&](const auto& field) { fixed.write(field); },
      [&](const auto& list) { Writer(*++section).write(list); });
}

Problem decode_slice(const SliceImage& image, const sim::Pack& pack, sim::Actor& slice) {
  const TableSizes sizes = table_sizes(pack);
  std::size_t sections = 0;
  const auto next_section = [&]() -> std::string_view {
    return sections++ < image.sections.size() ? image.sections[sections - 1] : std::string_view{};
  };

  Reader fixed(next_section(), sizes);
  for_each_part(
      slice, [&](auto& field) { fixed.read(field); },
      [&](auto& list) {
        Reader reader(next_section(), sizes);
        reader.read(list);
        if (!reader.finish().empty()) fixed.fail(reader.finish());
      });
  if (sections != image.sections.size()) fixed.fail("it has too many sections");
  if (!fixed.finish().empty()) return "slice: " + fixed.finish();

  slice.unreplicated = {};
  return check_slice(slice, pack);
}

std::uint64_t hash_slice(const sim::Actor& slice) {
  SliceImage image;
  encode_slice(slice, image);
  std::uint64_t hash = 0;
  for (const std::string& section : image.sections) hash = hash_bytes(section, hash);
  return hash;
}

std::uint64_t hash_state(const sim::MatchState& state) {
  return hash_values(state.tick, state.now, state.actors, state.world, state.timers,
                     state.timers_scheduled, state.actors_spawned);
}

}  // namespace gasworks::wire
