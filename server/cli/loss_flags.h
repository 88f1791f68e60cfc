// The flags for a simulated network that loses, reorders and duplicates.
#pragma once

#include "client/cpp/options.h"
#include "server/cli/command.h"

namespace gasworks::cli {

struct LossFlags {
  double loss_percent = 0;
  double loss_burst = 1;
  double reorder_percent = 0;
  double duplicate_percent = 0;
  bool no_udp = false;

  bool given() const { return loss_percent > 0 || reorder_percent > 0 || duplicate_percent > 0; }

  client::NetworkConditions added_to(client::NetworkConditions conditions) const {
    conditions.loss = loss_percent / 100;
    conditions.loss_burst = loss_burst;
    conditions.reordering = reorder_percent / 100;
    conditions.duplication = duplicate_percent / 100;
    return conditions;
  }
};

inline void add_loss_flags(Command command, LossFlags& flags) {
  command.add("--loss", &flags.loss_percent, "Lose this share of packets, each way")
      .between(0, 100)
      .value_name("PERCENT");
  command.add("--loss-burst", &flags.loss_burst, "Lose them in runs of this mean length")
      .between(1, 1000)
      .value_name("N");
  command
      .add("--reorder", &flags.reorder_percent, "Hold this share of datagrams back, by up to 70 ms")
      .between(0, 100)
      .value_name("PERCENT");
  command.add("--duplicate", &flags.duplicate_percent, "Deliver this share of datagrams twice")
      .between(0, 100)
      .value_name("PERCENT");
  command.add("--no-udp", &flags.no_udp, "Stay on the stream, and use no datagrams");
}

}  // namespace gasworks::cli
