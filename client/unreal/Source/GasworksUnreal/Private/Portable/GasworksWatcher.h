// Tells a HUD when the lists that the C ABI has no events for have changed. Engine-free.
#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "gasworks.h"

namespace Gasworks
{

// Time passing is no change. Each that names one ability, effect or player comes with its id, which
// for a player is its entity's.
enum class EChange
{
	Abilities,
	AbilityGranted,
	AbilityRevoked,
	CooldownStarted,
	CooldownEnded,
	Effects,
	EffectAdded,
	EffectRemoved,
	Inventory,
	TargetingStarted,
	TargetingEnded,
	PlayerJoined,
	PlayerLeft,
	Scoreboard,
	MatchEnded
};

class IListener
{
public:
	virtual ~IListener() = default;

	virtual void Notice(EChange Change, gasworks_id Id) = 0;
};

class FWatcher
{
public:
	// After each update.
	void Look(gasworks_client* Client, IListener& Listener);

	// Ends every ability, cooldown, effect and targeting that it has told of, and forgets the rest.
	void Clear(IListener& Listener);

private:
	// What is compared. The order of a tuple's parts means nothing.
	struct FSeen
	{
		std::vector<std::tuple<gasworks_id, uint32_t, gasworks_id, int32_t, uint32_t>> Abilities;
		std::vector<std::tuple<gasworks_id, uint32_t, int32_t>> Effects;
		std::vector<std::tuple<gasworks_id, uint32_t, int32_t, uint32_t>> Items;
		std::vector<double> ItemValues;
		std::vector<std::tuple<std::string, gasworks_entity_id, uint32_t, int32_t, int32_t>> Players;
		std::vector<int32_t> TeamScores;
		std::set<gasworks_id> Granted, CoolingDown, EffectNames, Targeting, Connected;
		bool bEnded = false;
	};

	FSeen Read(gasworks_client* Client);
	void TellEach(const FSeen& Now, IListener& Listener) const;

	FSeen Seen;
	// Those of the pack's attributes that items have, and how many of the pack's have been sorted out.
	std::vector<std::string> ItemAttributes;
	gasworks_id AttributesRead = 0;
};

} // namespace Gasworks
