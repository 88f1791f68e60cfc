// The values that Blueprints give to the plugin and get from it.
#pragma once

#include "CoreMinimal.h"
#include "GameplayTagContainer.h"
#include "GasworksTypes.generated.h"

class AActor;

UENUM(BlueprintType)
enum class EGasworksStatus : uint8
{
	Joining,
	Playing,
	Reconnecting,
	Closed
};

UENUM(BlueprintType)
enum class EGasworksEntityKind : uint8
{
	Actor,
	Projectile,
	Area,
	Match,
	Item
};

/** An empty or zero field takes the SDK's default. */
USTRUCT(BlueprintType)
struct FGasworksOptions
{
	GENERATED_BODY()

	/** HOST:PORT, grpcs://HOST:PORT, ws://HOST:PORT or wss://HOST:PORT. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString Address = TEXT("127.0.0.1:7777");

	/** PEM text. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString RootCertificates;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString Token;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString PlayerId;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString MatchId;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString Pawn;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString DisplayName;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	int32 Team = 0;

	/** Watches Match Id in place of playing: "player:ID", "team:N" or "all". */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	FString Spectate;

	/** A reconnection tells On Token Wanted, and waits for Set Token. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	bool bAsksForTokens = false;

	/** The server aims, and the own pawn lags like any other. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	bool bWithoutPrediction = false;

	/** Keeps play on the stream, though UDP would get through. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	bool bWithoutDatagrams = false;

	/** For Get Level Geometry without prediction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	bool bWantsLevel = false;

	/** Seconds of silence after which a stream is given up. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	float Timeout = 0;

	/** Seconds, for trying a game on a worse network than the real one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	float SimulatedLatency = 0;

	/** Likewise: the share of packets to lose each way, from 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	float SimulatedLoss = 0;

	/** Seconds. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	float SimulatedJitter = 0;

	/** How many are lost in a row, on average. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	float SimulatedLossBurst = 0;

	/** From 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	float SimulatedReordering = 0;

	/** From 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Gasworks")
	float SimulatedDuplication = 0;
};

/** A one-off cue. */
USTRUCT(BlueprintType)
struct FGasworksCue
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FGameplayTag Tag;

	/** Null if the entity has no actor here. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TObjectPtr<AActor> Target = nullptr;

	/** Null if the entity has no actor here. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TObjectPtr<AActor> Instigator = nullptr;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float Magnitude = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FVector Location = FVector::ZeroVector;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGasworksCueEvent, const FGasworksCue&, Cue);
