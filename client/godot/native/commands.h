// What a script tells the client.
#pragma once

#include <vector>

#include "method.h"

namespace gasworks::godot {

std::vector<Method> commands();

}  // namespace gasworks::godot
