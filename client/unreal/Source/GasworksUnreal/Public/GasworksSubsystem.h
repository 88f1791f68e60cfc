// A world's connection to a Gasworks server.
#pragma once

#include "CoreMinimal.h"
#include "GasworksTypes.h"
#include "Subsystems/WorldSubsystem.h"
#include "GasworksSubsystem.generated.h"

class FGasworksSession;
class UGasworksClassTable;
struct gasworks_client;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGasworksStatusEvent, EGasworksStatus, Status);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FGasworksClosedEvent, FName, Reason, const FString&, Message, bool, bRetryable);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FGasworksKillEvent, AActor*, Victim, AActor*, Killer);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGasworksDrainingEvent, float, SecondsLeft);

/** Joins a match, and keeps an actor in the world for each entity that the player can see. */
UCLASS()
class GASWORKSUNREAL_API UGasworksSubsystem : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	/** Starts to join. False if Classes is not set, or the last connection has not closed. */
	UFUNCTION(BlueprintCallable, Category = "Gasworks")
	bool Connect(const FGasworksOptions& Options, UGasworksClassTable* Classes);

	/** Gives up the pawn. On Closed follows. */
	UFUNCTION(BlueprintCallable, Category = "Gasworks")
	void Leave();

	UFUNCTION(BlueprintPure, Category = "Gasworks")
	EGasworksStatus GetStatus() const { return Status; }

	UFUNCTION(BlueprintPure, Category = "Gasworks")
	AActor* GetOwnActor() const;

	/** The two ids bring the player back to this pawn. False until the match has been joined. */
	UFUNCTION(BlueprintPure, Category = "Gasworks")
	bool GetMatch(FString& PlayerId, FString& MatchId, FString& Level) const;

	/** False if the player lacks the ability. */
	UFUNCTION(BlueprintPure, Category = "Gasworks")
	bool GetCooldown(FName Ability, float& SecondsLeft, float& Duration) const;

	/** Where confirming now would land. False if no targeting waits with a location. */
	UFUNCTION(BlueprintPure, Category = "Gasworks")
	bool GetTargetLocation(FVector& Location) const;

	/** Aims from the player's eyes. */
	UFUNCTION(BlueprintCallable, Category = "Gasworks")
	void AimAt(FVector Location);

	/** False if the client is not playing or the pack has no such ability. */
	UFUNCTION(BlueprintCallable, Category = "Gasworks")
	bool ActivateAbility(FName Ability);

	UFUNCTION(BlueprintCallable, Category = "Gasworks")
	bool CancelAbility(FName Ability);

	/** For the rest of gasworks.h, which takes null as closed. Do not update, destroy or keep it. */
	gasworks_client* GetClient() const;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksStatusEvent OnStatusChanged;

	/** The actors are gone by now, and Connect may be called again. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksClosedEvent OnClosed;

	/** Every one-off cue, whether or not its entity has an actor. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksCueEvent OnCueExecuted;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksCueEvent OnCueUndone;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksKillEvent OnKill;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksDrainingEvent OnServerDraining;

	virtual void Deinitialize() override;
	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override;
	// The match goes on, whatever this world does.
	virtual bool IsTickableWhenPaused() const override { return true; }

private:
	// Keeps the session's table from the garbage collector.
	UPROPERTY()
	TObjectPtr<UGasworksClassTable> ClassTable;

	TSharedPtr<FGasworksSession> Session;
	EGasworksStatus Status = EGasworksStatus::Closed;
};
