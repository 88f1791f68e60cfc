#include "sim/core/luck.h"

namespace gasworks::sim {
namespace {

std::uint64_t purpose_named(std::string_view name) {
  RandomStream folded;
  for (const unsigned char letter : name) folded.state = folded.next() ^ letter;
  return folded.state;
}

std::uint64_t next_roll_of(std::uint64_t key, const Luck::Stream& stream) {
  return derive_seed(derive_seed(key, stream.purpose), stream.rolls);
}

}  // namespace

std::uint64_t Luck::peek(std::string_view purpose) const {
  const Stream fresh{purpose_named(purpose)};
  const Stream* stream = find_by(streams, &Stream::purpose, fresh.purpose);
  return next_roll_of(key, stream != nullptr ? *stream : fresh);
}

std::uint64_t Luck::roll(std::string_view purpose) {
  const Stream fresh{purpose_named(purpose)};
  Stream* stream = find_by(streams, &Stream::purpose, fresh.purpose);
  if (stream == nullptr) stream = &streams.emplace_back(fresh);
  const std::uint64_t rolled = next_roll_of(key, *stream);
  ++stream->rolls;
  return rolled;
}

}  // namespace gasworks::sim
