// What the player alone is told of its pawn.
#pragma once

#include "CoreMinimal.h"
#include "GameplayTagContainer.h"
#include "GasworksPlayerTypes.generated.h"

class AActor;

USTRUCT(BlueprintType)
struct FGasworksCost
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName Attribute;

	/** False if it depends on what only the server knows. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bKnown = false;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	double Amount = 0;
};

/** An ability that the player has, at the player's level and attributes. */
USTRUCT(BlueprintType)
struct FGasworksAbility
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName Name;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 Level = 0;

	/** The first that is bound to it. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FGameplayTag InputTag;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bActive = false;

	/** "ok" if it could be used now, or else why not: "on_cooldown", "cost", "unknown"... */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName Result;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 Charges = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 MaxCharges = 0;

	/** Seconds. This and the next are zero unless it is on cooldown. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float CooldownLeft = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float CooldownDuration = 0;

	/** The cooldown that a use now would start. Negative if only the server knows. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float Cooldown = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TArray<FGasworksCost> Costs;

	/** Such as "line" or "ground". None if it has none, or is server-only. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName Targeting;

	/** Of its targeting. Zero if that has none, and negative if only the server knows. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float Range = 0;
};

USTRUCT(BlueprintType)
struct FGasworksEffect
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName Name;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 Stacks = 0;

	/** Seconds. Negative if it lasts until it is removed. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	float TimeLeft = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bInhibited = false;

	/** Null if the entity has no actor here. */
	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TObjectPtr<AActor> Source = nullptr;
};

USTRUCT(BlueprintType)
struct FGasworksItem
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName Name;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 Slot = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	int32 Count = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bEquipped = false;
};

/** Targeting that waits to be confirmed, with what confirming now would pick. */
USTRUCT(BlueprintType)
struct FGasworksTargetPreview
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FName Ability;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	TArray<TObjectPtr<AActor>> Actors;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	bool bHasLocation = false;

	UPROPERTY(BlueprintReadOnly, Category = "Gasworks")
	FVector Location = FVector::ZeroVector;
};
