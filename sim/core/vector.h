// Unreal's frame (rule W1): centimetres, X forward, Y right, Z up.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace gasworks::sim {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;

}  // namespace gasworks::sim
