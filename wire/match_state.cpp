// The bytes are a hash of the rest, the simulation's version, the size of each of the pack's
// tables, the options and the state.
#include "wire/match_state.h"

#include "wire/codec/hash.h"
#include "wire/codec/reader.h"
#include "wire/codec/writer.h"
#include "wire/match_check.h"

namespace gasworks::wire {

std::string encode_match(const sim::Simulation& sim) {
  const std::string rest =
      bytes_of(sim::kSimulationVersion, table_sizes(sim.pack()), sim.options(), sim.state);
  return bytes_of(hash_bytes(rest)) + rest;
}

Problem decode_match(std::string_view bytes, const sim::Game& game, DecodedMatch& decoded) {
  const TableSizes sizes = table_sizes(game.pack());
  Reader reader(bytes, sizes);
  std::uint64_t hash = 0;
  std::uint32_t version = 0;
  TableSizes stated_sizes;
  reader.read(hash);
  if (reader.failed() || hash != hash_bytes(bytes.substr(sizeof hash))) {
    return "match: it does not match its hash, so it is damaged or cut short";
  }
  reader.read(version);
  if (version != sim::kSimulationVersion) {
    return "match: it is for simulation version " + std::to_string(version) +
           ", and this is version " + std::to_string(sim::kSimulationVersion);
  }
  reader.read(stated_sizes);
  if (stated_sizes != sizes) return "match: it was played with another pack";

  reader.read(decoded.options);
  reader.read(decoded.state);
  if (!reader.finish().empty()) {
    return "match: at byte " + std::to_string(reader.failed_at()) + ": " + reader.finish();
  }
  return check_match(decoded.state, decoded.options, game);
}

std::uint64_t hash_state(const sim::MatchState& state) { return hash_bytes(bytes_of(state)); }

}  // namespace gasworks::wire
