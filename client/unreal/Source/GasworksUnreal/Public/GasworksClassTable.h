// Which actor class stands for which entity.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "GameFramework/Actor.h"
#include "Templates/SubclassOf.h"
#include "GasworksClassTable.generated.h"

/** In each map, the row called None serves every name that has no row. */
UCLASS(BlueprintType)
class GASWORKSUNREAL_API UGasworksClassTable : public UDataAsset
{
	GENERATED_BODY()

public:
	/** By the pawn's name in the pack. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FName, TSubclassOf<AActor>> Pawns;

	/** By the name of the ability that fired it. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FName, TSubclassOf<AActor>> Projectiles;

	/** By the name of the ability that made it. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<FName, TSubclassOf<AActor>> Areas;
};
