// Pairs the end of a cue with whatever was spawned for its start. Engine-free.
#pragma once

#include <algorithm>
#include <vector>

#include "gasworks.h"

namespace Gasworks
{

// Handle is a weak pointer, with IsValid.
template <class Handle> class TCueLedger
{
public:
	// For a cue that was added or executed.
	void Started(const gasworks_event& Event, Handle Spawned)
	{
		// Most one-off cues are never undone, and just run out.
		std::erase_if(Playing, [](const FPlaying& Cue) { return !Cue.Spawned.IsValid(); });
		Playing.push_back({Event.kind == GASWORKS_EVENT_CUE_ADDED, Event.entity, Event.id, Spawned});
	}

	// For one that was removed or undone: the latest that it may mean, or an empty handle.
	Handle Ended(const gasworks_event& Event)
	{
		const bool bLoops = Event.kind == GASWORKS_EVENT_CUE_REMOVED;
		const auto Found = std::find_if(Playing.rbegin(), Playing.rend(), [&](const FPlaying& Cue) {
			return Cue.bLoops == bLoops && Cue.Entity == Event.entity && Cue.Tag == Event.id;
		});
		if (Found == Playing.rend()) return Handle();
		Handle Spawned = Found->Spawned;
		Playing.erase(Found.base() - 1);
		return Spawned;
	}

private:
	struct FPlaying
	{
		bool bLoops;
		gasworks_entity_id Entity;
		gasworks_id Tag;
		Handle Spawned;
	};

	std::vector<FPlaying> Playing;
};

} // namespace Gasworks
