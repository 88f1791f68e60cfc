// Enhanced Input actions, bound to moving, aiming and input tags.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "GameplayTagContainer.h"
#include "Templates/PimplPtr.h"
#include "GasworksControlsComponent.generated.h"

class UEnhancedInputComponent;
class UInputAction;
class UInputMappingContext;
struct FInputActionValue;

namespace Gasworks
{
class FHeldInputs;
}

/** Add it to the player controller. Every action is optional. */
UCLASS(ClassGroup = (Gasworks), meta = (BlueprintSpawnableComponent))
class GASWORKSUNREAL_API UGasworksControlsComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UGasworksControlsComponent();

	/** Added at Begin Play. Leave it empty if the game adds its own. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TObjectPtr<UInputMappingContext> MappingContext;

	/** Axis2D: X is right and Y is forward, as the control rotation looks. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TObjectPtr<UInputAction> MoveAction;

	/** Axis2D: turns the control rotation. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TObjectPtr<UInputAction> LookAction;

	/** Confirms targeting that waits. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TObjectPtr<UInputAction> ConfirmAction;

	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TObjectPtr<UInputAction> CancelAction;

	/** A tag is held from when its action starts until it completes or is cancelled. */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	TMap<TObjectPtr<UInputAction>, FGameplayTag> InputTags;

	/** Clear it if the game calls Aim At instead. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gasworks")
	bool bAimWithControlRotation = true;

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

private:
	void BindActions(UEnhancedInputComponent& Input);
	void Move(const FInputActionValue& Value);
	void StopMoving();
	void Look(const FInputActionValue& Value);
	void Confirm();
	void Cancel();
	void Press(FGameplayTag Tag);
	void Release(FGameplayTag Tag);

	FVector2D Stick = FVector2D::ZeroVector;
	TPimplPtr<Gasworks::FHeldInputs> Held;
};
