// An entity's state and events, on the actor that stands for it.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "GasworksTypes.h"
#include "GasworksEntityComponent.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FGasworksEntityEvent);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FGasworksAttributeEvent, FName, Attribute, float, NewValue, float, OldValue);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FGasworksExactAttributeEvent, FName, Attribute, double, NewValue, double, OldValue);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGasworksItemEvent, FName, Item);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGasworksKilledEvent, AActor*, Killer);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGasworksTagEvent, FGameplayTag, Tag);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FGasworksMontagePlayEvent, FName, Montage, float, Position, float, Rate);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGasworksMontageEvent, FName, Montage);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FGasworksAbilityEvent, FName, Ability, int64, Key);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FGasworksVerdictEvent, FName, Ability, int64, Key, FName, Result);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FGasworksTargetEvent, FName, Ability, int64, Key, AActor*, HitActor);

/** Add it to a class of the class table. Its values are set after Begin Play, by On Entity Added. */
UCLASS(ClassGroup = (Gasworks), meta = (BlueprintSpawnableComponent))
class GASWORKSUNREAL_API UGasworksEntityComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** False if the entity lacks it or the player may not know it. */
	UFUNCTION(BlueprintPure, Category = "Gasworks")
	bool GetAttribute(FName Attribute, float& Value) const;

	/** The same, not rounded: a float skips whole numbers past 16,777,216. Use it for currencies. */
	UFUNCTION(BlueprintPure, Category = "Gasworks")
	bool GetExactAttribute(FName Attribute, double& Value) const;

	/** For a bar. A bound is missing if there is none, or the player may not know it. */
	UFUNCTION(BlueprintPure, Category = "Gasworks")
	bool GetAttributeBounds(FName Attribute, bool& bHasMin, double& Min, bool& bHasMax, double& Max) const;

	/** Whether the entity holds the tag or one of its children. */
	UFUNCTION(BlueprintPure, Category = "Gasworks")
	bool HasTag(FGameplayTag Tag) const;

	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	int64 EntityId = 0;

	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	EGasworksEntityKind Kind = EGasworksEntityKind::Actor;

	/** Its name in the class table: of its pawn, of its item, or of the ability that made it. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	FName PackName;

	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	bool bOwnPawn = false;

	/** 0 is no team. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	int32 Team = 0;

	/** A pawn's actor is turned by the yaw alone. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	FRotator Aim = FRotator::ZeroRotator;

	/** Over the last frame, so a teleport shows as one fast frame. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	FVector Velocity = FVector::ZeroVector;

	/** Of a capsule, a projectile or an area. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	float Radius = 0;

	/** Of a capsule. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	float HalfHeight = 0;

	/** From the actor's location up to where its aim starts. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	float EyeHeight = 0;

	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	bool bCrouched = false;

	/** Half the size of a body that is a box, and otherwise zero. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	FVector BoxExtent = FVector::ZeroVector;

	/** It is an actor with no body, which nothing hits. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	bool bMarker = false;

	/** Keeps a root that is a capsule, a box or a sphere the size of the body, and a pawn's eyes at its own.
	 */
	UPROPERTY(EditAnywhere, Category = "Gasworks")
	bool bFitsRootToBody = false;

	/** The equipped item, or the one that lies on the ground, or None. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	FName Item;

	UPROPERTY(Transient, BlueprintReadOnly, Category = "Gasworks")
	float MontageRate = 1;

	/** Events for the attributes, tags, cues and montage that it already has follow. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksEntityEvent OnEntityAdded;

	/** The first time, the old value is the new one. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksAttributeEvent OnAttributeChanged;

	/** The same, not rounded. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksExactAttributeEvent OnExactAttributeChanged;

	/** After On Entity Added, and whenever it crouches or stands up. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksEntityEvent OnBodyChanged;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksItemEvent OnItemChanged;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksTagEvent OnTagAdded;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksTagEvent OnTagRemoved;

	/** A looping cue. One that was mispredicted is simply removed. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksTagEvent OnCueAdded;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksTagEvent OnCueRemoved;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksCueEvent OnCueExecuted;

	/** Takes back a predicted one-off cue that the server did not bear out. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksCueEvent OnCueUndone;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksMontagePlayEvent OnMontageStarted;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksMontagePlayEvent OnMontageJumped;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksMontageEvent OnMontageStopped;

	/** If it was still playing, On Montage Stopped follows. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksMontageEvent OnMontageUndone;

	/** The killer is null if it has no actor here. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksKilledEvent OnKilled;

	/** This and the rest are for the player's own pawn. The key tells activations apart. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksAbilityEvent OnAbilityActivated;

	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksAbilityEvent OnAbilityUndone;

	/** The result is "ok", or else the reason. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksVerdictEvent OnActivationJudged;

	/** Once for each actor that the player claims, or once with null. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksTargetEvent OnTargetDataSent;

	/** The result is "valid", or else the reason. */
	UPROPERTY(BlueprintAssignable, Category = "Gasworks")
	FGasworksVerdictEvent OnTargetDataJudged;
};
