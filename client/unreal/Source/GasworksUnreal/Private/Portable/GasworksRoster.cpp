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
	std::span<const gasworks_event* const> Events, float DeltaSeconds, IStage& Stage)
{
	for (const gasworks_entity* Entity : Entities)
	{
		const auto [Entry, bNew] = Shown.try_emplace(Entity->id);
		Entry->second.bListed = true;
		if (!bNew) continue;
		Entry->second.Position = Entity->position;
		Stage.Spawn(*Entity, Entity->id == Entities.front()->id);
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
	DestroyUnlisted(Stage);
}

void FRoster::Clear(IStage& Stage)
{
	Show({}, {}, 0, Stage);
}

float FRoster::Remember(const gasworks_event& Event)
{
	const auto Entry = Shown.find(Event.entity);
	if (Entry == Shown.end()) return Event.value;
	FShown& Entity = Entry->second;
	switch (Event.kind)
	{
	case GASWORKS_EVENT_ATTRIBUTE_CHANGED:
		return std::exchange(Entity.Attributes.try_emplace(Event.id, Event.value).first->second, Event.value);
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
	return Event.value;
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
