#pragma once

#include "sim/core/problem.h"

namespace gasworks::wire {

using sim::Problem;

}  // namespace gasworks::wire
