#include "GasworksQueries.h"

#include <cstring>

namespace Gasworks
{
namespace
{

constexpr uint64_t InfinityBits = 0x7FF0'0000'0000'0000;

// Unreal may compile with fast maths, which lets std::isnan be false of everything.
uint64_t MagnitudeBits(double Value)
{
	uint64_t Bits = 0;
	std::memcpy(&Bits, &Value, sizeof(Bits));
	return Bits << 1 >> 1;
}

std::optional<double> IfFinite(double Value)
{
	return MagnitudeBits(Value) < InfinityBits ? std::optional(Value) : std::nullopt;
}

} // namespace

gasworks_entity_id SelfOf(gasworks_client* Client)
{
	const gasworks_match* Match = gasworks_get_match(Client);
	return Match ? Match->self : 0;
}

gasworks_entity_id MatchEntityOf(gasworks_client* Client)
{
	for (const gasworks_entity* Entity : ListOf(gasworks_get_entities, Client))
	{
		if (Entity->kind == GASWORKS_ENTITY_MATCH) return Entity->id;
	}
	return 0;
}

const char* PackNameOf(gasworks_client* Client, const gasworks_entity& Entity)
{
	switch (Entity.kind)
	{
	case GASWORKS_ENTITY_ACTOR:
		return gasworks_get_name(Client, GASWORKS_NAMES_PAWNS, Entity.pawn);
	case GASWORKS_ENTITY_PROJECTILE:
	case GASWORKS_ENTITY_AREA:
		return gasworks_get_name(Client, GASWORKS_NAMES_ABILITIES, Entity.ability);
	case GASWORKS_ENTITY_ITEM:
		return gasworks_get_name(Client, GASWORKS_NAMES_ITEMS, Entity.item);
	default:
		return nullptr;
	}
}

const gasworks_ability* FindAbility(gasworks_client* Client, const char* Name)
{
	const gasworks_id Id = gasworks_find_id(Client, GASWORKS_NAMES_ABILITIES, Name);
	for (const gasworks_ability* Spec : ListOf(gasworks_get_abilities, Client))
	{
		if (Spec->ability == Id) return Spec;
	}
	return nullptr;
}

std::optional<double> IfKnown(double Value)
{
	return MagnitudeBits(Value) <= InfinityBits ? std::optional(Value) : std::nullopt;
}

FAttributeBounds BoundsOf(gasworks_client* Client, gasworks_entity_id Entity, const char* Attribute)
{
	double Min = 0;
	double Max = 0;
	if (gasworks_get_attribute_bounds(Client, Entity, Attribute, &Min, &Max) == 0) return {};
	return {true, IfFinite(Min), IfFinite(Max)};
}

} // namespace Gasworks
