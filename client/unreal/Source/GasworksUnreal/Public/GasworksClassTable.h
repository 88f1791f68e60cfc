// Which actor class stands for which entity.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "GameFramework/Actor.h"
#include "GasworksCueActor.h"
#include "Templates/SubclassOf.h"
#include "GasworksClassTable.generated.h"

/** In each map of names, the row called None serves every name that has no row. */
UCLASS(BlueprintType)
class GASWORKSUNREAL_API UGasworksClassTable : public UDataAsset
{
	GENERATED_BODY()

public:
	/** By the pawn's name in the pack. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FName, TSubclassOf<AActor>> Pawns;

	/** If set, it stands for the player's own pawn in place of its row, as for first person. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TSubclassOf<AActor> OwnPawn;

	/** By the name of the ability that fired it. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FName, TSubclassOf<AActor>> Projectiles;

	/** By the name of the ability that made it. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FName, TSubclassOf<AActor>> Areas;

	/** What lies on the ground, by the item's name. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FName, TSubclassOf<AActor>> Items;

	/** Hears the match's own attributes, tags and cues, such as its round. It may be left empty. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TSubclassOf<AActor> Match;

	/** A cue with no row takes its nearest parent's, so Cue.Hit also serves Cue.Hit.Head. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FGameplayTag, TSubclassOf<AGasworksCueActor>> Cues;
};
