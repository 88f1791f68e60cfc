// What a script asks of the client.
#pragma once

#include <vector>

#include "method.h"

namespace gasworks::godot {

std::vector<Method> queries();

}  // namespace gasworks::godot
