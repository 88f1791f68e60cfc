// Which entities have actors, and in what order an engine hears of each update. Engine-free.
#pragma once

#include <map>
#include <optional>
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
	virtual void Tell(const gasworks_event& Event, double OldValue) = 0;
	// Its body is new, or has another size, as when it crouches.
	virtual void Reshape(const gasworks_entity& Entity) = 0;
	// It holds another item, or none.
	virtual void Equip(const gasworks_entity& Entity) = 0;
	virtual void Destroy(gasworks_entity_id Entity) = 0;
};

class FRoster
{
public:
	// Spawns, places, tells and destroys, in that order. So every actor that an event names is there
	// to hear it, where this frame will draw it.
	// A spectator's Self is 0.
	void Show(std::span<const gasworks_entity* const> Entities, std::span<const gasworks_event* const> Events,
		gasworks_entity_id Self, float DeltaSeconds, IStage& Stage);

	// Destroys every actor, after stopping its looping cues and its montage.
	void Clear(IStage& Stage);

private:
	struct FBody
	{
		float Radius, HalfHeight, EyeHeight;
		bool bCrouched;

		bool operator==(const FBody&) const = default;
	};

	struct FShown
	{
		gasworks_vector Position{};
		std::optional<FBody> Body;
		gasworks_id Item = GASWORKS_NO_ID;
		std::map<gasworks_id, double> Attributes;
		std::set<gasworks_id> Cues;
		gasworks_id Montage = GASWORKS_NO_ID;
		bool bListed = false;
	};

	// Returns the event's old value.
	double Remember(const gasworks_event& Event);
	void TellLooks(const gasworks_entity& Entity, IStage& Stage);
	void DestroyUnlisted(IStage& Stage);

	std::map<gasworks_entity_id, FShown> Shown;
};

} // namespace Gasworks
