// Points to and from the protocol.
#pragma once

#include "sim/core/vector.h"
#include "wire/messages/content.h"

namespace gasworks::wire {

inline void encode_vector(sim::Vec3 vector, msg::Vector& message) {
  message.set_x(vector.x);
  message.set_y(vector.y);
  message.set_z(vector.z);
}

inline sim::Vec3 decode_vector(const msg::Vector& message) {
  return {message.x(), message.y(), message.z()};
}

}  // namespace gasworks::wire
