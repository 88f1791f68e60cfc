// The built-in targeting kinds, and the checks of arguments that they share.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "sim/formulas/formula.h"

namespace gasworks::sim {

class Registry;

void register_actor_targeting(Registry& registry);
void register_box_targeting(Registry& registry);
void register_cone_targeting(Registry& registry);
void register_enum_targeting(Registry& registry);
void register_ground_targeting(Registry& registry);
void register_item_switch_targeting(Registry& registry);
void register_known_targeting(Registry& registry);
void register_line_targeting(Registry& registry);
void register_sphere_targeting(Registry& registry);
void register_struct_targeting(Registry& registry);

// What is wrong with a constant, or nothing. A formula's result is clamped as it runs instead.
std::string check_length(std::string_view key, const Formula& value);
std::string check_between(std::string_view key, const Formula& value, int lowest, int highest);
// The first that is not empty.
std::string first_of(std::initializer_list<std::string> problems);

}  // namespace gasworks::sim
