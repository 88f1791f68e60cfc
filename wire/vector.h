// Points to and from the protocol.
#pragma once

#include "gasworks/v1/content.pb.h"
#include "sim/core/vector.h"

namespace gasworks::wire {

inline void encode_vector(sim::Vec3 vector, v1::Vector& message) {
  message.set_x(vector.x);
  message.set_y(vector.y);
  message.set_z(vector.z);
}

inline sim::Vec3 decode_vector(const v1::Vector& message) {
  return {message.x(), message.y(), message.z()};
}

}  // namespace gasworks::wire
