// The history of positions is written as its log. Its indexes are built again when asked for.
#include <utility>

#include "sim/state/position_history.h"
#include "wire/codec/reader.h"
#include "wire/codec/writer.h"

namespace gasworks::wire {

void Writer::write(const sim::PositionHistory& history) { write(history.log()); }

void Reader::read(sim::PositionHistory& history) {
  sim::PositionLog log;
  read(log);
  for (const sim::PositionLog::Frame& frame : log.frames) {
    if (frame.samples.size() != log.frames.front().samples.size() ||
        frame.samples.size() > sim::kMaxActors) {
      fail("the history's frames differ in size, or are too large");
    }
  }
  if (!failed()) history.restore(std::move(log));
}

}  // namespace gasworks::wire
