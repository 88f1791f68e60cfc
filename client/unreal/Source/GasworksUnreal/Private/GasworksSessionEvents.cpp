// From the C ABI's events to Blueprint's.
#include "GasworksSession.h"

#include "GameFramework/Actor.h"
#include "GasworksBridge.h"
#include "GasworksEntityComponent.h"

void FGasworksSession::Tell(const gasworks_event& Event, float OldValue)
{
	if (const UGasworksEntityComponent* Component = Spawned.FindRef(Event.entity).Component.Get())
	{
		TellComponent(*Component, Event, OldValue);
	}
	TellSubsystem(Event);
}

void FGasworksSession::TellSubsystem(const gasworks_event& Event) const
{
	switch (Event.kind)
	{
	case GASWORKS_EVENT_CUE_EXECUTED:
		return Subsystem.OnCueExecuted.Broadcast(CueOf(Event));
	case GASWORKS_EVENT_CUE_UNDONE:
		return Subsystem.OnCueUndone.Broadcast(CueOf(Event));
	case GASWORKS_EVENT_KILL:
		return Subsystem.OnKill.Broadcast(FindActor(Event.entity), FindActor(Event.other));
	case GASWORKS_EVENT_SERVER_DRAINING:
		return Subsystem.OnServerDraining.Broadcast(Event.value);
	default:
		return;
	}
}

void FGasworksSession::TellComponent(
	const UGasworksEntityComponent& Component, const gasworks_event& Event, float OldValue) const
{
	const auto Montage = [&] { return NameOf(GASWORKS_NAMES_MONTAGES, Event.id); };
	const auto Ability = [&] { return NameOf(GASWORKS_NAMES_ABILITIES, Event.id); };
	const int64 Key = static_cast<int64>(Event.key);
	switch (Event.kind)
	{
	case GASWORKS_EVENT_ENTITY_ADDED:
		return Component.OnEntityAdded.Broadcast();
	case GASWORKS_EVENT_ATTRIBUTE_CHANGED:
		return Component.OnAttributeChanged.Broadcast(
			NameOf(GASWORKS_NAMES_ATTRIBUTES, Event.id), Event.value, OldValue);
	case GASWORKS_EVENT_TAG_ADDED:
		return Component.OnTagAdded.Broadcast(TagOf(Event));
	case GASWORKS_EVENT_TAG_REMOVED:
		return Component.OnTagRemoved.Broadcast(TagOf(Event));
	case GASWORKS_EVENT_CUE_ADDED:
		return Component.OnCueAdded.Broadcast(TagOf(Event));
	case GASWORKS_EVENT_CUE_REMOVED:
		return Component.OnCueRemoved.Broadcast(TagOf(Event));
	case GASWORKS_EVENT_CUE_EXECUTED:
		return Component.OnCueExecuted.Broadcast(CueOf(Event));
	case GASWORKS_EVENT_CUE_UNDONE:
		return Component.OnCueUndone.Broadcast(CueOf(Event));
	case GASWORKS_EVENT_MONTAGE_STARTED:
		return Component.OnMontageStarted.Broadcast(Montage(), Event.value, Component.MontageRate);
	case GASWORKS_EVENT_MONTAGE_JUMPED:
		return Component.OnMontageJumped.Broadcast(Montage(), Event.value, Component.MontageRate);
	case GASWORKS_EVENT_MONTAGE_STOPPED:
		return Component.OnMontageStopped.Broadcast(Montage());
	case GASWORKS_EVENT_MONTAGE_UNDONE:
		return Component.OnMontageUndone.Broadcast(Montage());
	case GASWORKS_EVENT_ABILITY_ACTIVATED:
		return Component.OnAbilityActivated.Broadcast(Ability(), Key);
	case GASWORKS_EVENT_ABILITY_UNDONE:
		return Component.OnAbilityUndone.Broadcast(Ability(), Key);
	case GASWORKS_EVENT_ACTIVATION_JUDGED:
		return Component.OnActivationJudged.Broadcast(Ability(), Key, Gasworks::ToName(Event.result));
	case GASWORKS_EVENT_TARGET_DATA_SENT:
		return Component.OnTargetDataSent.Broadcast(Ability(), Key, FindActor(Event.other));
	case GASWORKS_EVENT_TARGET_DATA_JUDGED:
		return Component.OnTargetDataJudged.Broadcast(Ability(), Key, Gasworks::ToName(Event.result));
	default:
		return;
	}
}

FGameplayTag FGasworksSession::TagOf(const gasworks_event& Event) const
{
	return Tags.FindRef(Event.id);
}

FGasworksCue FGasworksSession::CueOf(const gasworks_event& Event) const
{
	FGasworksCue Cue;
	Cue.Tag = TagOf(Event);
	Cue.Target = FindActor(Event.entity);
	Cue.Instigator = FindActor(Event.other);
	Cue.Magnitude = Event.value;
	Cue.Location = Gasworks::ToVector(Event.location);
	return Cue;
}
