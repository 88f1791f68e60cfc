#include "GasworksRoster.h"

#include <utility>

namespace Gasworks
{
namespace
{

gasworks_vector VelocityBetween(gasworks_vector From, gasworks_vector To, float Seconds)
{
	if (Seconds <= 0) return {};
	return {(To.x - From.x) / Seconds, (To.y - From.y) / Seconds, (To.z - From.z) / Seconds};
}

gasworks_event EventOf(int32_t Kind, gasworks_entity_id Entity, gasworks_id Id)
{
	gasworks_event Event{};
	Event.result = "";
	Event.kind = Kind;
	Event.entity = Entity;
	Event.id = Id;
	return Event;
}

} // namespace

void FRoster::Show(std::span<const gasworks_entity* const> Entities,
	std::span<const gasworks_event* const> Events, gasworks_entity_id Self, float DeltaSeconds, IStage& Stage)
{
	for (const gasworks_entity* Entity : Entities)
	{
		const auto [Entry, bNew] = Shown.try_emplace(Entity->id);
		Entry->second.bListed = true;
		if (!bNew) continue;
		Entry->second.Position = Entity->position;
		Stage.Spawn(*Entity, Entity->id == Self);
	}
	for (const gasworks_entity* Entity : Entities)
	{
		gasworks_vector& Position = Shown[Entity->id].Position;
		Stage.Place(*Entity, VelocityBetween(Position, Entity->position, DeltaSeconds));
		Position = Entity->position;
	}
	for (const gasworks_event* Event : Events)
	{
		Stage.Tell(*Event, Remember(*Event));
	}
	for (const gasworks_entity* Entity : Entities)
	{
		TellLooks(*Entity, Stage);
	}
	DestroyUnlisted(Stage);
}

void FRoster::Clear(IStage& Stage)
{
	Show({}, {}, 0, 0, Stage);
}

double FRoster::Remember(const gasworks_event& Event)
{
	const auto Entry = Shown.find(Event.entity);
	if (Entry == Shown.end()) return Event.exact_value;
	FShown& Entity = Entry->second;
	switch (Event.kind)
	{
	case GASWORKS_EVENT_ATTRIBUTE_CHANGED:
		return std::exchange(
			Entity.Attributes.try_emplace(Event.id, Event.exact_value).first->second, Event.exact_value);
	case GASWORKS_EVENT_CUE_ADDED:
		Entity.Cues.insert(Event.id);
		break;
	case GASWORKS_EVENT_CUE_REMOVED:
		Entity.Cues.erase(Event.id);
		break;
	case GASWORKS_EVENT_MONTAGE_STARTED:
		Entity.Montage = Event.id;
		break;
	case GASWORKS_EVENT_MONTAGE_STOPPED:
		Entity.Montage = GASWORKS_NO_ID;
		break;
	default:
		break;
	}
	return Event.exact_value;
}

void FRoster::TellLooks(const gasworks_entity& Entity, IStage& Stage)
{
	FShown& Known = Shown[Entity.id];
	const FBody Body{Entity.radius, Entity.half_height, Entity.eye_height, Entity.crouched != 0};
	if (std::exchange(Known.Body, Body) != Body) Stage.Reshape(Entity);
	if (std::exchange(Known.Item, Entity.item) != Entity.item) Stage.Equip(Entity);
}

void FRoster::DestroyUnlisted(IStage& Stage)
{
	for (auto Entry = Shown.begin(); Entry != Shown.end();)
	{
		auto& [Id, Entity] = *Entry;
		if (std::exchange(Entity.bListed, false))
		{
			++Entry;
			continue;
		}
		for (const gasworks_id Cue : Entity.Cues)
		{
			Stage.Tell(EventOf(GASWORKS_EVENT_CUE_REMOVED, Id, Cue), 0);
		}
		if (Entity.Montage != GASWORKS_NO_ID)
			Stage.Tell(EventOf(GASWORKS_EVENT_MONTAGE_STOPPED, Id, Entity.Montage), 0);
		Stage.Destroy(Id);
		Entry = Shown.erase(Entry);
	}
}

} // namespace Gasworks
