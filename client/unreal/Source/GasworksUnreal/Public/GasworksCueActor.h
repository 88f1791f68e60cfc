// What a cue looks and sounds like.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "GasworksTypes.h"
#include "GasworksCueActor.generated.h"

/**
 * Give a Blueprint of it a row under the class table's Cues. A one-off cue's is put at its location and
 * lasts for its Initial Life Span. A looping cue's is attached to its target until the cue is removed.
 */
UCLASS(Abstract, Blueprintable)
class GASWORKSUNREAL_API AGasworksCueActor : public AActor
{
	GENERATED_BODY()

public:
	AGasworksCueActor();

	/** It is set before Begin Play. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	FGasworksCue Cue;
};
