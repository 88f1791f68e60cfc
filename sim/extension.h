// The one header for a studio's own steps, targeting kinds and formula functions. docs/extending.md
// lists the names that later releases keep; all else that it declares is internal.
#pragma once

#include "sim/abilities/ability_context.h"
#include "sim/core/math.h"
#include "sim/effects/application.h"
#include "sim/effects/removal.h"
#include "sim/registry.h"
#include "sim/simulation.h"
#include "sim/targeting/query.h"
