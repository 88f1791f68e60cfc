// What every player is told of the match, and how the connection is doing.
#pragma once

#include "CoreMinimal.h"
#include "GasworksMatchTypes.generated.h"

class AActor;

UENUM(BlueprintType)
enum class EGasworksNameList : uint8
{
	Tags,
	Attributes,
	Effects,
	Abilities,
	Items,
	Montages,
	Pawns
};

USTRUCT(BlueprintType)
struct FGasworksPlayer
{
	GENERATED_BODY()

	/** Another player typed this: show it in a Text Block, never in a Rich Text Block. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FString DisplayName;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int64 EntityId = 0;

	/** Null while the player is out of sight. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TObjectPtr<AActor> Actor = nullptr;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 Team = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 Score = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bConnected = false;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bOwn = false;
};

USTRUCT(BlueprintType)
struct FGasworksMatchState
{
	GENERATED_BODY()

	/** Seconds. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	double Time = 0;

	/** Negative if there is no limit. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	double TimeLeft = -1;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bEnded = false;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName EndReason;

	/** If the match has ended, and this and the next are both 0, it was a draw. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 WinningTeam = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int64 WinnerEntityId = 0;
};

USTRUCT(BlueprintType)
struct FGasworksNetworkStats
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bPredicting = false;

	/** False while play is on the stream. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bDatagrams = false;

	/** Seconds. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float RoundTrip = 0;

	/** Seconds. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float Jitter = 0;

	/** The share of recent datagrams that were lost, from 0 to 1. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float Loss = 0;

	/** How often the server has disagreed with the prediction. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int64 Corrections = 0;
};

/** All that is solid in the server's level. */
USTRUCT(BlueprintType)
struct FGasworksLevelGeometry
{
	GENERATED_BODY()

	/** An endless plane at Z = 0. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bHasFloor = false;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TArray<FBox> Boxes;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TArray<FVector> Vertices;

	/** Three for each triangle, which is solid from both sides. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TArray<int32> Indices;
};
