// Questions that take more than one call of the C ABI to answer. Engine-free.
#pragma once

#include <optional>
#include <span>

#include "gasworks.h"

namespace Gasworks
{

// Such as ListOf(gasworks_get_players, Client). It lasts until the next update.
template <class Element>
std::span<const Element> ListOf(const Element* (*Get)(gasworks_client*, uint32_t*), gasworks_client* Client)
{
	uint32_t Count = 0;
	const Element* First = Get(Client, &Count);
	return {First, Count};
}

// Each is 0 if there is none.
gasworks_entity_id SelfOf(gasworks_client* Client);
gasworks_entity_id MatchEntityOf(gasworks_client* Client);

// What names its row of the class table. Null for the match, and for an area of the level.
const char* PackNameOf(gasworks_client* Client, const gasworks_entity& Entity);

// Null if the player lacks it.
const gasworks_ability* FindAbility(gasworks_client* Client, const char* Name);

// The C ABI says NaN for what the client cannot know, and Blueprints cannot test for that.
std::optional<double> IfKnown(double Value);

struct FAttributeBounds
{
	bool bFound = false;
	// Absent if there is none, or it is not known.
	std::optional<double> Min, Max;
};

FAttributeBounds BoundsOf(gasworks_client* Client, gasworks_entity_id Entity, const char* Attribute);

} // namespace Gasworks
