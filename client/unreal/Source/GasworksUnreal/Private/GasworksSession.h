// One client, and the actors that show what it sees.
#pragma once

#include "CoreMinimal.h"
#include "GameplayTagContainer.h"
#include "GasworksTypes.h"
#include "Portable/GasworksRoster.h"
#include "UObject/WeakObjectPtrTemplates.h"

class UGasworksClassTable;
class UGasworksEntityComponent;
class UGasworksSubsystem;

class FGasworksSession final : public Gasworks::IStage
{
public:
	// The subsystem and the table outlive it.
	FGasworksSession(UGasworksSubsystem& InSubsystem, const FGasworksOptions& Options,
		const UGasworksClassTable& InClasses);
	FGasworksSession(const FGasworksSession&) = delete;
	FGasworksSession& operator=(const FGasworksSession&) = delete;
	virtual ~FGasworksSession() override;

	EGasworksStatus Update(float DeltaSeconds);

	gasworks_client* GetClient() const { return Client; }
	AActor* GetOwnActor() const { return FindActor(OwnEntity); }

private:
	struct FSpawned
	{
		TWeakObjectPtr<AActor> Actor;
		TWeakObjectPtr<UGasworksEntityComponent> Component;
	};

	virtual void Spawn(const gasworks_entity& Entity, bool bOwn) override;
	virtual void Place(const gasworks_entity& Entity, gasworks_vector Velocity) override;
	virtual void Tell(const gasworks_event& Event, float OldValue) override;
	virtual void Destroy(gasworks_entity_id Entity) override;

	void TellSubsystem(const gasworks_event& Event) const;
	void TellComponent(
		const UGasworksEntityComponent& Component, const gasworks_event& Event, float OldValue) const;

	void MapTags();
	UClass* FindClass(const gasworks_entity& Entity);
	AActor* FindActor(gasworks_entity_id Entity) const;
	FName NameOf(int32 List, gasworks_id Id) const;
	FGameplayTag TagOf(const gasworks_event& Event) const;
	FGasworksCue CueOf(const gasworks_event& Event) const;

	UGasworksSubsystem& Subsystem;
	const UGasworksClassTable& Classes;
	gasworks_client* Client = nullptr;
	Gasworks::FRoster Roster;
	TMap<gasworks_entity_id, FSpawned> Spawned;
	gasworks_entity_id OwnEntity = 0;
	TMap<gasworks_id, FGameplayTag> Tags;
	TSet<FName> NamesWithoutClass;
};
