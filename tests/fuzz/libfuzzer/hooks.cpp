// What libFuzzer calls. A program fuzzes the target that it is named for, and with --seeds=FOLDER
// first writes that target's seeds there.
#include <google/protobuf/stubs/common.h>
#include <google/protobuf/stubs/logging.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/libfuzzer/mutation.h"
#include "tests/fuzz/targets/target.h"

namespace gasworks::fuzz {
namespace {

const Target* chosen_target = nullptr;

const Target& target_of_program(const std::filesystem::path& program) {
  for (const Target* target : kTargets) {
    if (program.filename() == "fuzz_" + std::string(target->name)) return *target;
  }
  std::cerr << "error: " << program << " is not named fuzz_<target>\n";
  std::exit(2);
}

void write_seeds(const Target& target, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  for (const Input& seed : target.seeds()) {
    require(!(std::ofstream(folder / seed.name, std::ios::binary) << seed.bytes).flush().fail(),
            "a seed cannot be written");
  }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  // As the server does: protobuf would log each string that is not UTF-8.
#if GOOGLE_PROTOBUF_VERSION < 4022000
  google::protobuf::SetLogHandler(nullptr);
#endif
  chosen_target = &target_of_program((*argv)[0]);
  constexpr std::string_view kSeedsFlag = "--seeds=";
  for (int i = 1; i < *argc; ++i) {
    const std::string_view flag = (*argv)[i];
    if (flag.starts_with(kSeedsFlag)) write_seeds(*chosen_target, flag.substr(kSeedsFlag.size()));
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  Chance chance(seed);
  std::string input(reinterpret_cast<const char*>(data), size);
  if (chosen_target->form == Target::Form::kScript) {
    mutate_fields(input, chance);
  } else {
    mutate_text(input, chance);
  }
  return input.copy(reinterpret_cast<char*>(data), max_size);
}

}  // namespace gasworks::fuzz
