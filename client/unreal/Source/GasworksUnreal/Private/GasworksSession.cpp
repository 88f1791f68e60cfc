#include "GasworksSession.h"

#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/SphereComponent.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GasworksBridge.h"
#include "GasworksClassTable.h"
#include "GasworksEntityComponent.h"

#include <list>

static_assert(static_cast<int>(EGasworksStatus::Joining) == GASWORKS_STATUS_JOINING &&
	static_cast<int>(EGasworksStatus::Playing) == GASWORKS_STATUS_PLAYING &&
	static_cast<int>(EGasworksStatus::Reconnecting) == GASWORKS_STATUS_RECONNECTING &&
	static_cast<int>(EGasworksStatus::Closed) == GASWORKS_STATUS_CLOSED);
static_assert(static_cast<int>(EGasworksEntityKind::Actor) == GASWORKS_ENTITY_ACTOR &&
	static_cast<int>(EGasworksEntityKind::Projectile) == GASWORKS_ENTITY_PROJECTILE &&
	static_cast<int>(EGasworksEntityKind::Area) == GASWORKS_ENTITY_AREA &&
	static_cast<int>(EGasworksEntityKind::Match) == GASWORKS_ENTITY_MATCH &&
	static_cast<int>(EGasworksEntityKind::Item) == GASWORKS_ENTITY_ITEM);

namespace Gasworks
{

static FConnection Connect(const FGasworksOptions& Options)
{
	std::list<std::string> Texts;
	const auto Keep = [&](const FString& Text) { return Texts.emplace_back(ToUtf8(Text)).c_str(); };

	gasworks_options Given{};
	Given.team = static_cast<uint32_t>(Options.Team);
	Given.address = Keep(Options.Address);
	Given.root_certificates = Keep(Options.RootCertificates);
	Given.token = Keep(Options.Token);
	Given.player_id = Keep(Options.PlayerId);
	Given.match_id = Keep(Options.MatchId);
	Given.pawn = Keep(Options.Pawn);
	Given.display_name = Keep(Options.DisplayName);
	Given.spectate = Keep(Options.Spectate);
	Given.asks_for_tokens = Options.bAsksForTokens;
	Given.without_prediction = Options.bWithoutPrediction;
	Given.without_datagrams = Options.bWithoutDatagrams;
	Given.wants_level = Options.bWantsLevel;
	Given.timeout = Options.Timeout;
	Given.simulated_latency = Options.SimulatedLatency;
	Given.simulated_jitter = Options.SimulatedJitter;
	Given.simulated_loss = Options.SimulatedLoss;
	Given.simulated_loss_burst = Options.SimulatedLossBurst;
	Given.simulated_reordering = Options.SimulatedReordering;
	Given.simulated_duplication = Options.SimulatedDuplication;
	return FConnection(Given);
}

// A pawn stands upright, wherever it looks.
static FRotator RotationOf(const gasworks_entity& Entity)
{
	return FRotator(Entity.kind == GASWORKS_ENTITY_ACTOR ? 0.0f : Entity.aim.pitch, Entity.aim.yaw, 0.0f);
}

static void FitToBody(AActor& Actor, const gasworks_entity& Entity)
{
	USceneComponent* Root = Actor.GetRootComponent();
	if (auto* Capsule = Cast<UCapsuleComponent>(Root))
		Capsule->SetCapsuleSize(Entity.radius, Entity.half_height);
	if (auto* Box = Cast<UBoxComponent>(Root)) Box->SetBoxExtent(ToVector(Entity.box));
	if (auto* Sphere = Cast<USphereComponent>(Root)) Sphere->SetSphereRadius(Entity.radius);
	if (auto* Pawn = Cast<APawn>(&Actor)) Pawn->BaseEyeHeight = Entity.eye_height;
}

} // namespace Gasworks

FGasworksSession::FGasworksSession(
	UGasworksSubsystem& InSubsystem, const FGasworksOptions& Options, const UGasworksClassTable& InClasses)
	: Subsystem(InSubsystem), Classes(InClasses), Connection(Gasworks::Connect(Options))
{
}

EGasworksStatus FGasworksSession::Update(float DeltaSeconds)
{
	return static_cast<EGasworksStatus>(Connection.Update(DeltaSeconds, *this));
}

AActor* FGasworksSession::FindActor(gasworks_entity_id Entity) const
{
	return Spawned.FindRef(Entity).Actor.Get();
}

gasworks_entity_id FGasworksSession::FindEntity(const AActor* Actor) const
{
	for (const auto& Entry : Spawned)
	{
		if (Actor && Entry.Value.Actor.Get() == Actor) return Entry.Key;
	}
	return 0;
}

void FGasworksSession::LearnNames()
{
	Tags.Empty();
	FString Missing;
	for (gasworks_id Id = 0; gasworks_get_name(GetClient(), GASWORKS_NAMES_TAGS, Id) != nullptr; ++Id)
	{
		const FName Name = NameOf(GASWORKS_NAMES_TAGS, Id);
		const FGameplayTag Tag = FGameplayTag::RequestGameplayTag(Name, /*ErrorIfNotFound=*/false);
		Tags.Add(Id, Tag);
		if (!Tag.IsValid())
			Missing += FString::Printf(TEXT("\n+GameplayTagList=(Tag=\"%s\")"), *Name.ToString());
	}
	if (Missing.IsEmpty()) return;
	UE_LOG(LogGasworks, Warning,
		TEXT("Events will carry an empty tag for these, until DefaultGameplayTags.ini has them:%s"),
		*Missing);
}

void FGasworksSession::Spawn(const gasworks_entity& Entity, bool bOwn)
{
	const FName Name = Gasworks::ToName(Gasworks::PackNameOf(GetClient(), Entity));
	UClass* Class = bOwn && Classes.OwnPawn ? Classes.OwnPawn.Get() : FindClass(Entity.kind, Name);
	if (!Class) return;

	UWorld* World = Subsystem.GetWorld();
	FActorSpawnParameters Parameters;
	Parameters.Owner = FindActor(Entity.owner);
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	AActor* Actor = World->SpawnActor<AActor>(
		Class, Gasworks::ToVector(Entity.position), Gasworks::RotationOf(Entity), Parameters);
	if (!Actor) return;

	FSpawned& Entry = Spawned.Add(Entity.id);
	Entry.Actor = Actor;
	if (auto* Component = Actor->FindComponentByClass<UGasworksEntityComponent>())
	{
		Entry.Component = Component;
		Component->EntityId = Entity.id;
		Component->Kind = static_cast<EGasworksEntityKind>(Entity.kind);
		Component->PackName = Name;
		Component->bOwnPawn = bOwn;
	}

	APlayerController* Controller = World->GetFirstPlayerController();
	if (!bOwn || !Controller) return;
	if (APawn* Pawn = Cast<APawn>(Actor)) Controller->Possess(Pawn);
	Controller->SetControlRotation(FRotator(Entity.aim.pitch, Entity.aim.yaw, 0.0f));
}

void FGasworksSession::Place(const gasworks_entity& Entity, gasworks_vector Velocity)
{
	const FSpawned Entry = Spawned.FindRef(Entity.id);
	if (AActor* Actor = Entry.Actor.Get())
	{
		Actor->SetActorLocationAndRotation(Gasworks::ToVector(Entity.position), Gasworks::RotationOf(Entity));
	}
	if (UGasworksEntityComponent* Component = Entry.Component.Get())
	{
		Component->Team = static_cast<int32>(Entity.team);
		Component->Aim = FRotator(Entity.aim.pitch, Entity.aim.yaw, 0.0f);
		Component->Velocity = Gasworks::ToVector(Velocity);
		Component->Radius = Entity.radius;
		Component->HalfHeight = Entity.half_height;
		Component->EyeHeight = Entity.eye_height;
		Component->bCrouched = Entity.crouched != 0;
		Component->BoxExtent = Gasworks::ToVector(Entity.box);
		Component->bMarker = Entity.marker != 0;
		Component->Item = NameOf(GASWORKS_NAMES_ITEMS, Entity.item);
		Component->MontageRate = Entity.montage_rate;
	}
}

void FGasworksSession::Reshape(const gasworks_entity& Entity)
{
	const UGasworksEntityComponent* Component = Spawned.FindRef(Entity.id).Component.Get();
	if (!Component) return;
	if (Component->bFitsRootToBody) Gasworks::FitToBody(*Component->GetOwner(), Entity);
	Component->OnBodyChanged.Broadcast();
}

void FGasworksSession::Equip(const gasworks_entity& Entity)
{
	const UGasworksEntityComponent* Component = Spawned.FindRef(Entity.id).Component.Get();
	if (Component) Component->OnItemChanged.Broadcast(Component->Item);
}

void FGasworksSession::Destroy(gasworks_entity_id Entity)
{
	AActor* Actor = FindActor(Entity);
	Spawned.Remove(Entity);
	if (Actor) Actor->Destroy();
}

UClass* FGasworksSession::FindClass(int32 Kind, FName Name)
{
	switch (Kind)
	{
	case GASWORKS_ENTITY_ACTOR:
		return FindRow(Classes.Pawns, Name);
	case GASWORKS_ENTITY_PROJECTILE:
		return FindRow(Classes.Projectiles, Name);
	case GASWORKS_ENTITY_AREA:
		return FindRow(Classes.Areas, Name);
	case GASWORKS_ENTITY_ITEM:
		return FindRow(Classes.Items, Name);
	case GASWORKS_ENTITY_MATCH:
		return Classes.Match.Get();
	default:
		return nullptr;
	}
}

UClass* FGasworksSession::FindRow(const TMap<FName, TSubclassOf<AActor>>& Rows, FName Name)
{
	if (Rows.Contains(Name)) return Rows.FindRef(Name).Get();
	if (Rows.Contains(FName())) return Rows.FindRef(FName()).Get();

	if (!NamesWithoutClass.Contains(Name))
	{
		NamesWithoutClass.Add(Name);
		UE_LOG(LogGasworks, Warning, TEXT("%s has no row for %s, which will not be drawn."),
			*Classes.GetName(), *Name.ToString());
	}
	return nullptr;
}

FName FGasworksSession::NameOf(int32 List, gasworks_id Id) const
{
	return Gasworks::NameOf(GetClient(), List, Id);
}
