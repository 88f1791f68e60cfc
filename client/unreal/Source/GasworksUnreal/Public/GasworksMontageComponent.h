// Plays an entity's montages on its skeletal mesh.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "GasworksMontageComponent.generated.h"

class UAnimInstance;
class UAnimMontage;

/** Add it beside a Gasworks Entity component. It plays at the server's position and rate. */
UCLASS(ClassGroup = (Gasworks), meta = (BlueprintSpawnableComponent))
class GASWORKSUNREAL_API UGasworksMontageComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** By the montage's name in the pack. One with no row is not played. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	TMap<FName, TObjectPtr<UAnimMontage>> Montages;

	virtual void BeginPlay() override;

private:
	UFUNCTION()
	void Play(FName Montage, float Position, float Rate);

	UFUNCTION()
	void Stop(FName Montage);

	UAnimInstance* FindAnimInstance() const;
};
