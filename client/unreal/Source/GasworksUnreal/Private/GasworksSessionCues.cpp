// The actors of the class table's cues.
#include "GasworksSession.h"

#include "GasworksBridge.h"
#include "GasworksClassTable.h"
#include "GasworksCueActor.h"

void FGasworksSession::PlayCue(const gasworks_event& Event)
{
	UClass* Class = FindCueClass(Event.id);
	if (!Class) return;
	const FGasworksCue Cue = CueOf(Event);
	const bool bLoops = Event.kind == GASWORKS_EVENT_CUE_ADDED;
	if (bLoops && !Cue.Target) return;

	const FTransform Where = bLoops ? Cue.Target->GetActorTransform() : FTransform(Cue.Location);
	AGasworksCueActor* Actor = Subsystem.GetWorld()->SpawnActorDeferred<AGasworksCueActor>(
		Class, Where, Cue.Target, /*Instigator=*/nullptr, ESpawnActorCollisionHandlingMethod::AlwaysSpawn);
	if (!Actor) return;
	Actor->Cue = Cue;
	if (bLoops) Actor->InitialLifeSpan = 0;
	Actor->FinishSpawning(Where);
	if (bLoops) Actor->AttachToActor(Cue.Target, FAttachmentTransformRules::KeepWorldTransform);
	CueActors.Started(Event, Actor);
}

void FGasworksSession::StopCue(const gasworks_event& Event)
{
	if (AActor* Actor = CueActors.Ended(Event).Get()) Actor->Destroy();
}

UClass* FGasworksSession::FindCueClass(gasworks_id Id) const
{
	for (FGameplayTag Tag = TagOf(Id); Tag.IsValid(); Tag = Tag.RequestDirectParent())
	{
		if (Classes.Cues.Contains(Tag)) return Classes.Cues.FindRef(Tag).Get();
	}
	return nullptr;
}

FGasworksCue FGasworksSession::CueOf(const gasworks_event& Event) const
{
	FGasworksCue Cue;
	Cue.Tag = TagOf(Event.id);
	Cue.Target = FindActor(Event.entity);
	Cue.Instigator = FindActor(Event.other);
	Cue.Magnitude = Event.value;
	Cue.Location = Gasworks::ToVector(Event.location);
	return Cue;
}
