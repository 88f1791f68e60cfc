#include "GasworksSubsystem.h"

#include "GasworksBridge.h"
#include "GasworksClassTable.h"
#include "GasworksSession.h"

bool UGasworksSubsystem::Connect(const FGasworksOptions& Options, UGasworksClassTable* Classes)
{
	if (!Classes)
	{
		UE_LOG(LogGasworks, Error, TEXT("Connect needs a class table."));
		return false;
	}
	// This also keeps an event's handler from destroying the session that is telling it.
	if (Status != EGasworksStatus::Closed)
	{
		UE_LOG(LogGasworks, Error, TEXT("Already connected: call Leave, and connect after On Closed."));
		return false;
	}
	ClassTable = Classes;
	Session = MakeShared<FGasworksSession>(*this, Options, *Classes);
	Status = EGasworksStatus::Joining;
	OnStatusChanged.Broadcast(Status);
	return true;
}

void UGasworksSubsystem::Leave()
{
	gasworks_leave(GetClient());
}

AActor* UGasworksSubsystem::GetOwnActor() const
{
	return Session.IsValid() ? Session->GetOwnActor() : nullptr;
}

bool UGasworksSubsystem::GetMatch(FString& PlayerId, FString& MatchId, FString& Level) const
{
	const gasworks_match* Match = gasworks_get_match(GetClient());
	PlayerId = UTF8_TO_TCHAR(Match ? Match->player_id : "");
	MatchId = UTF8_TO_TCHAR(Match ? Match->match_id : "");
	Level = UTF8_TO_TCHAR(Match ? Match->level : "");
	return Match != nullptr;
}

bool UGasworksSubsystem::GetCooldown(FName Ability, float& SecondsLeft, float& Duration) const
{
	SecondsLeft = 0;
	Duration = 0;
	const gasworks_id Id =
		gasworks_find_id(GetClient(), GASWORKS_NAMES_ABILITIES, Gasworks::ToUtf8(Ability).c_str());
	uint32_t Count = 0;
	const gasworks_ability* const* Granted = gasworks_get_abilities(GetClient(), &Count);
	for (const gasworks_ability* Spec : std::span(Granted, Count))
	{
		if (Spec->ability != Id) continue;
		SecondsLeft = Spec->cooldown_left;
		Duration = Spec->cooldown_duration;
		return true;
	}
	return false;
}

bool UGasworksSubsystem::GetTargetLocation(FVector& Location) const
{
	Location = FVector::ZeroVector;
	uint32_t Count = 0;
	const gasworks_target_preview* const* Previews = gasworks_get_targeting(GetClient(), &Count);
	for (const gasworks_target_preview* Preview : std::span(Previews, Count))
	{
		if (Preview->has_location == 0) continue;
		Location = Gasworks::ToVector(Preview->location);
		return true;
	}
	return false;
}

void UGasworksSubsystem::AimAt(FVector Location)
{
	const FVector3f Point(Location);
	gasworks_aim_at(GetClient(), Point.X, Point.Y, Point.Z);
}

bool UGasworksSubsystem::ActivateAbility(FName Ability)
{
	return gasworks_activate(GetClient(), Gasworks::ToUtf8(Ability).c_str()) != 0;
}

bool UGasworksSubsystem::CancelAbility(FName Ability)
{
	return gasworks_cancel_ability(GetClient(), Gasworks::ToUtf8(Ability).c_str()) != 0;
}

gasworks_client* UGasworksSubsystem::GetClient() const
{
	return Session.IsValid() ? Session->GetClient() : nullptr;
}

void UGasworksSubsystem::Deinitialize()
{
	Session.Reset();
	Status = EGasworksStatus::Closed;
	Super::Deinitialize();
}

void UGasworksSubsystem::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	if (Status == EGasworksStatus::Closed) return;

	// A handler of the closing events may connect again, which replaces the session.
	const TSharedPtr<FGasworksSession> Updated = Session;
	const EGasworksStatus NewStatus = Updated->Update(DeltaTime);
	if (NewStatus == Status) return;
	Status = NewStatus;
	OnStatusChanged.Broadcast(NewStatus);

	if (const gasworks_closure* Closure = gasworks_get_closure(Updated->GetClient()))
	{
		const FName Reason = Gasworks::ToName(Closure->reason);
		const FString Message = UTF8_TO_TCHAR(Closure->message);
		UE_LOG(LogGasworks, Display, TEXT("Closed (%s): %s"), *Reason.ToString(), *Message);
		OnClosed.Broadcast(Reason, Message, Closure->retryable != 0);
	}
}

TStatId UGasworksSubsystem::GetStatId() const
{
	RETURN_QUICK_DECLARE_CYCLE_STAT(UGasworksSubsystem, STATGROUP_Tickables);
}
