// Joining, ticking and leaving.
#include "GasworksSubsystem.h"

#include "GasworksBridge.h"
#include "GasworksClassTable.h"
#include "GasworksDebugDraw.h"
#include "GasworksSession.h"

#include <string_view>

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

void UGasworksSubsystem::SetToken(const FString& Token)
{
	gasworks_set_token(GetClient(), Gasworks::ToUtf8(Token).c_str());
}

FGasworksNetworkStats UGasworksSubsystem::GetNetworkStats() const
{
	FGasworksNetworkStats Stats;
	const gasworks_match* Match = gasworks_get_match(GetClient());
	if (!Match) return Stats;
	Stats.bPredicting = Match->predicting != 0;
	Stats.bDatagrams = std::string_view(Match->transport) == "datagram";
	Stats.RoundTrip = Match->round_trip;
	Stats.Jitter = Match->jitter;
	Stats.Loss = Match->loss;
	Stats.Corrections = static_cast<int64>(Match->corrections);
	return Stats;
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
	Gasworks::DrawDebug(GetWorld(), Updated->GetClient());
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
