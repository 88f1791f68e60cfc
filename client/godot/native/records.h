// From the ABI's structs to the properties of the addon's objects, with names in place of ids and
// in Godot's frame.
#pragma once

#include "method.h"

namespace gasworks::godot {

void fill(const Variant& to, const gasworks_ability& ability, Client client);
void fill(const Variant& to, const gasworks_closure& closure, Client client);
void fill(const Variant& to, const gasworks_effect& effect, Client client);
void fill(const Variant& to, const gasworks_entity& entity, Client client);
void fill(const Variant& to, const gasworks_event& event, Client client);
void fill(const Variant& to, const gasworks_item& item, Client client);
void fill(const Variant& to, const gasworks_level& level, Client client);
void fill(const Variant& to, const gasworks_match& match, Client client);
void fill(const Variant& to, const gasworks_player& player, Client client);
void fill(const Variant& to, const gasworks_target_preview& preview, Client client);
void fill_stats(const Variant& to, const gasworks_match& match);

}  // namespace gasworks::godot
