// Which entities have actors, and in what order an engine hears of each update. Engine-free.
#pragma once

#include <map>
#include <set>
#include <span>

#include "gasworks.h"

namespace Gasworks
{

// The engine's side.
class IStage
{
public:
	virtual ~IStage() = default;

	virtual void Spawn(const gasworks_entity& Entity, bool bOwn) = 0;
	// Velocity is in centimetres a second.
	virtual void Place(const gasworks_entity& Entity, gasworks_vector Velocity) = 0;
	// OldValue is what a changed attribute was, or its new value if it was not known.
	virtual void Tell(const gasworks_event& Event, float OldValue) = 0;
	virtual void Destroy(gasworks_entity_id Entity) = 0;
};

class FRoster
{
public:
	// Spawns, places, tells and destroys, in that order. So every actor that an event names is there
	// to hear it, where this frame will draw it.
	void Show(std::span<const gasworks_entity* const> Entities, std::span<const gasworks_event* const> Events,
		float DeltaSeconds, IStage& Stage);

	// Destroys every actor, after stopping its looping cues and its montage.
	void Clear(IStage& Stage);

private:
	struct FShown
	{
		gasworks_vector Position{};
		std::map<gasworks_id, float> Attributes;
		std::set<gasworks_id> Cues;
		gasworks_id Montage = GASWORKS_NO_ID;
		bool bListed = false;
	};

	// Returns the event's old value.
	float Remember(const gasworks_event& Event);
	void DestroyUnlisted(IStage& Stage);

	std::map<gasworks_entity_id, FShown> Shown;
};

} // namespace Gasworks
