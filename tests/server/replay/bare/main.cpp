// Plays a replay with none of the server's network code, so that scripts/compare-builds can afford
// to build it four times.
#include <fstream>
#include <iostream>

#include "server/replay/playback.h"
#include "sim/builtins/builtin_registry.h"

int main(int argc, char** argv) try {
  std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
  const auto playback = gasworks::replay::play(file, gasworks::sim::builtin_registry());
  if (playback.departs_at) {
    std::cout << "it departs at tick " << *playback.departs_at << '\n';
    return 1;
  }
  std::cout << GASWORKS_BUILD << ": " << playback.ticks << " ticks match, with run hash "
            << std::hex << playback.run_hash << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << "usage: bare_replay FILE; " << error.what() << '\n';
  return 2;
}
