// The one header for a studio's own steps, targeting kinds and formula functions.
// docs/game/extending.md lists the names that later releases keep; all else that it declares is
// internal.
#pragma once

#include "sim/builtins/builtin_registry.h"
#include "sim/core/math.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_container.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
