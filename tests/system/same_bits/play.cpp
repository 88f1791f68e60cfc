// Plays the recording on its standard input, and prints its hash.
#include "tests/system/same_bits/recording.h"

int main() {
  using namespace gasworks;
  const std::string recording = test::read_standard_input();
  test::RecordedMatch match(test::content_of(recording));
  for (wire::ProtoReader field(recording); field.next();) {
    if (field.number() == test::kTickField) match.play_tick(field.bytes());
  }
  match.print_result(stdout);
}
