#include "wire/codec/writer.h"

namespace gasworks::wire {

// With some to spare, so that the next few fields find room.
void Writer::grow() { out_.resize(size_ + 256); }

}  // namespace gasworks::wire
