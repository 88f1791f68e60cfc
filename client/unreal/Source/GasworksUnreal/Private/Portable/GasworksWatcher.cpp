#include "GasworksWatcher.h"

#include <string_view>
#include <utility>

#include "GasworksQueries.h"

namespace Gasworks
{
namespace
{

void NoticeMissing(
	const std::set<gasworks_id>& Ids, const std::set<gasworks_id>& From, EChange Change, IListener& Listener)
{
	for (const gasworks_id Id : Ids)
	{
		if (!From.contains(Id)) Listener.Notice(Change, Id);
	}
}

} // namespace

void FWatcher::Look(gasworks_client* Client, IListener& Listener)
{
	FSeen Now = Read(Client);
	TellEach(Now, Listener);
	const auto NoticeIf = [&](bool bChanged, EChange Change) {
		if (bChanged) Listener.Notice(Change, GASWORKS_NO_ID);
	};
	NoticeIf(Now.Abilities != Seen.Abilities, EChange::Abilities);
	NoticeIf(Now.Effects != Seen.Effects, EChange::Effects);
	NoticeIf(Now.Items != Seen.Items || Now.ItemValues != Seen.ItemValues, EChange::Inventory);
	NoticeMissing(Seen.Connected, Now.Connected, EChange::PlayerLeft, Listener);
	NoticeMissing(Now.Connected, Seen.Connected, EChange::PlayerJoined, Listener);
	NoticeIf(Now.Players != Seen.Players || Now.TeamScores != Seen.TeamScores, EChange::Scoreboard);
	NoticeIf(Now.bEnded && !Seen.bEnded, EChange::MatchEnded);
	Seen = std::move(Now);
}

void FWatcher::Clear(IListener& Listener)
{
	TellEach({}, Listener);
	*this = {};
}

FWatcher::FSeen FWatcher::Read(gasworks_client* Client)
{
	for (; const char* Name = gasworks_get_name(Client, GASWORKS_NAMES_ATTRIBUTES, AttributesRead);
		 ++AttributesRead)
	{
		if (std::string_view(Name).starts_with("item.")) ItemAttributes.emplace_back(Name);
	}

	FSeen Now;
	for (const gasworks_ability* Spec : ListOf(gasworks_get_abilities, Client))
	{
		Now.Abilities.emplace_back(Spec->ability, Spec->level, Spec->input, Spec->active, Spec->charges);
		Now.Granted.insert(Spec->ability);
		if (Spec->cooldown_left > 0) Now.CoolingDown.insert(Spec->ability);
	}
	for (const gasworks_effect* Active : ListOf(gasworks_get_effects, Client))
	{
		Now.Effects.emplace_back(Active->effect, Active->stacks, Active->inhibited);
		Now.EffectNames.insert(Active->effect);
	}
	for (const gasworks_item* Held : ListOf(gasworks_get_inventory, Client))
	{
		Now.Items.emplace_back(Held->item, Held->slot, Held->equipped, Held->count);
		for (const std::string& Name : ItemAttributes)
		{
			gasworks_get_exact_item_attribute(
				Client, Held->slot, Name.c_str(), &Now.ItemValues.emplace_back());
		}
	}
	for (const gasworks_target_preview* Preview : ListOf(gasworks_get_targeting, Client))
	{
		Now.Targeting.insert(Preview->ability);
	}
	for (const gasworks_player* Row : ListOf(gasworks_get_players, Client))
	{
		Now.Players.emplace_back(Row->display_name, Row->entity, Row->team, Row->score, Row->connected);
		if (Row->connected != 0) Now.Connected.insert(Row->entity);
	}
	const auto Scores = ListOf(gasworks_get_team_scores, Client);
	Now.TeamScores.assign(Scores.begin(), Scores.end());
	const gasworks_match* Match = gasworks_get_match(Client);
	Now.bEnded = Match && Match->end_reason;
	return Now;
}

void FWatcher::TellEach(const FSeen& Now, IListener& Listener) const
{
	NoticeMissing(Now.Granted, Seen.Granted, EChange::AbilityGranted, Listener);
	NoticeMissing(Seen.CoolingDown, Now.CoolingDown, EChange::CooldownEnded, Listener);
	NoticeMissing(Now.CoolingDown, Seen.CoolingDown, EChange::CooldownStarted, Listener);
	NoticeMissing(Seen.EffectNames, Now.EffectNames, EChange::EffectRemoved, Listener);
	NoticeMissing(Now.EffectNames, Seen.EffectNames, EChange::EffectAdded, Listener);
	NoticeMissing(Seen.Targeting, Now.Targeting, EChange::TargetingEnded, Listener);
	NoticeMissing(Now.Targeting, Seen.Targeting, EChange::TargetingStarted, Listener);
	NoticeMissing(Seen.Granted, Now.Granted, EChange::AbilityRevoked, Listener);
}

} // namespace Gasworks
