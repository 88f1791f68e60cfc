// The engine's side of one connection: the actors that show what the client sees.
#pragma once

#include "CoreMinimal.h"
#include "GameplayTagContainer.h"
#include "GasworksTypes.h"
#include "Portable/GasworksConnection.h"
#include "Portable/GasworksCueLedger.h"
#include "Templates/SubclassOf.h"
#include "UObject/WeakObjectPtrTemplates.h"

class UGasworksClassTable;
class UGasworksEntityComponent;
class UGasworksSubsystem;

class FGasworksSession final : public Gasworks::IGame
{
public:
	// The subsystem and the table outlive it.
	FGasworksSession(UGasworksSubsystem& InSubsystem, const FGasworksOptions& Options,
		const UGasworksClassTable& InClasses);

	EGasworksStatus Update(float DeltaSeconds);

	gasworks_client* GetClient() const { return Connection.GetClient(); }
	AActor* FindActor(gasworks_entity_id Entity) const;
	// 0 unless the session spawned it.
	gasworks_entity_id FindEntity(const AActor* Actor) const;
	FGameplayTag TagOf(gasworks_id Id) const { return Tags.FindRef(Id); }

private:
	struct FSpawned
	{
		TWeakObjectPtr<AActor> Actor;
		TWeakObjectPtr<UGasworksEntityComponent> Component;
	};

	virtual void LearnNames() override;
	virtual void Spawn(const gasworks_entity& Entity, bool bOwn) override;
	virtual void Place(const gasworks_entity& Entity, gasworks_vector Velocity) override;
	virtual void Reshape(const gasworks_entity& Entity) override;
	virtual void Equip(const gasworks_entity& Entity) override;
	virtual void Destroy(gasworks_entity_id Entity) override;
	virtual void Tell(const gasworks_event& Event, double OldValue) override;
	virtual void Notice(Gasworks::EChange Change, gasworks_id Id) override;

	void TellSubsystem(const gasworks_event& Event) const;
	void TellComponent(
		const UGasworksEntityComponent& Component, const gasworks_event& Event, double OldValue) const;

	void PlayCue(const gasworks_event& Event);
	void StopCue(const gasworks_event& Event);
	UClass* FindCueClass(gasworks_id Id) const;
	FGasworksCue CueOf(const gasworks_event& Event) const;

	UClass* FindClass(int32 Kind, FName Name);
	UClass* FindRow(const TMap<FName, TSubclassOf<AActor>>& Rows, FName Name);
	FName NameOf(int32 List, gasworks_id Id) const;

	UGasworksSubsystem& Subsystem;
	const UGasworksClassTable& Classes;
	Gasworks::FConnection Connection;
	TMap<gasworks_entity_id, FSpawned> Spawned;
	Gasworks::TCueLedger<TWeakObjectPtr<AActor>> CueActors;
	TMap<gasworks_id, FGameplayTag> Tags;
	TSet<FName> NamesWithoutClass;
};
