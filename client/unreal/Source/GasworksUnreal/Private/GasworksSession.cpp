#include "GasworksSession.h"

#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GasworksBridge.h"
#include "GasworksClassTable.h"
#include "GasworksEntityComponent.h"

static_assert(static_cast<int>(EGasworksStatus::Joining) == GASWORKS_STATUS_JOINING &&
	static_cast<int>(EGasworksStatus::Playing) == GASWORKS_STATUS_PLAYING &&
	static_cast<int>(EGasworksStatus::Reconnecting) == GASWORKS_STATUS_RECONNECTING &&
	static_cast<int>(EGasworksStatus::Closed) == GASWORKS_STATUS_CLOSED);

namespace Gasworks
{

static gasworks_client* Connect(const FGasworksOptions& Options)
{
	const std::string Address = ToUtf8(Options.Address);
	const std::string RootCertificates = ToUtf8(Options.RootCertificates);
	const std::string Token = ToUtf8(Options.Token);
	const std::string PlayerId = ToUtf8(Options.PlayerId);
	const std::string MatchId = ToUtf8(Options.MatchId);
	const std::string Pawn = ToUtf8(Options.Pawn);
	const std::string DisplayName = ToUtf8(Options.DisplayName);

	gasworks_options Given{};
	Given.size = sizeof(Given);
	Given.team = static_cast<uint32_t>(Options.Team);
	Given.address = Address.c_str();
	Given.root_certificates = RootCertificates.c_str();
	Given.token = Token.c_str();
	Given.player_id = PlayerId.c_str();
	Given.match_id = MatchId.c_str();
	Given.pawn = Pawn.c_str();
	Given.display_name = DisplayName.c_str();
	Given.simulated_latency = Options.SimulatedLatency;
	Given.simulated_loss = Options.SimulatedLoss;
	return gasworks_connect(&Given);
}

// A pawn stands upright, wherever it looks.
static FRotator RotationOf(const gasworks_entity& Entity)
{
	return FRotator(Entity.kind == GASWORKS_ENTITY_ACTOR ? 0.0f : Entity.aim.pitch, Entity.aim.yaw, 0.0f);
}

} // namespace Gasworks

FGasworksSession::FGasworksSession(
	UGasworksSubsystem& InSubsystem, const FGasworksOptions& Options, const UGasworksClassTable& InClasses)
	: Subsystem(InSubsystem), Classes(InClasses), Client(Gasworks::Connect(Options))
{
}

FGasworksSession::~FGasworksSession()
{
	gasworks_destroy(Client);
}

EGasworksStatus FGasworksSession::Update(float DeltaSeconds)
{
	const int32 Status = gasworks_update(Client);
	if (Tags.IsEmpty() && Status != GASWORKS_STATUS_JOINING) MapTags();

	uint32_t EntityCount = 0;
	uint32_t EventCount = 0;
	const gasworks_entity* const* Entities = gasworks_get_entities(Client, &EntityCount);
	const gasworks_event* const* Events = gasworks_get_events(Client, &EventCount);
	Roster.Show({Entities, EntityCount}, {Events, EventCount}, DeltaSeconds, *this);
	// A client that joins again has come back to another pack.
	if (Status == GASWORKS_STATUS_JOINING) Tags.Empty();
	if (Status == GASWORKS_STATUS_CLOSED) Roster.Clear(*this);
	return static_cast<EGasworksStatus>(Status);
}

void FGasworksSession::Spawn(const gasworks_entity& Entity, bool bOwn)
{
	UClass* Class = FindClass(Entity);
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
	Entry.Component = Actor->FindComponentByClass<UGasworksEntityComponent>();
	if (!bOwn) return;

	OwnEntity = Entity.id;
	APlayerController* Controller = World->GetFirstPlayerController();
	if (!Controller) return;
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
		Component->EntityId = Entity.id;
		Component->bOwnPawn = Entity.id == OwnEntity;
		Component->Team = static_cast<int32>(Entity.team);
		Component->Aim = FRotator(Entity.aim.pitch, Entity.aim.yaw, 0.0f);
		Component->Velocity = Gasworks::ToVector(Velocity);
		Component->Radius = Entity.radius;
		Component->Item = NameOf(GASWORKS_NAMES_ITEMS, Entity.item);
		Component->MontageRate = Entity.montage_rate;
	}
}

void FGasworksSession::Destroy(gasworks_entity_id Entity)
{
	AActor* Actor = FindActor(Entity);
	Spawned.Remove(Entity);
	if (Actor) Actor->Destroy();
}

void FGasworksSession::MapTags()
{
	FString Missing;
	for (gasworks_id Id = 0; gasworks_get_name(Client, GASWORKS_NAMES_TAGS, Id) != nullptr; ++Id)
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

UClass* FGasworksSession::FindClass(const gasworks_entity& Entity)
{
	const bool bPawn = Entity.kind == GASWORKS_ENTITY_ACTOR;
	const FName Name =
		bPawn ? NameOf(GASWORKS_NAMES_PAWNS, Entity.pawn) : NameOf(GASWORKS_NAMES_ABILITIES, Entity.ability);
	const auto& HazardRows = Entity.kind == GASWORKS_ENTITY_PROJECTILE ? Classes.Projectiles : Classes.Areas;
	const auto& Rows = bPawn ? Classes.Pawns : HazardRows;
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

AActor* FGasworksSession::FindActor(gasworks_entity_id Entity) const
{
	return Spawned.FindRef(Entity).Actor.Get();
}

FName FGasworksSession::NameOf(int32 List, gasworks_id Id) const
{
	return Gasworks::ToName(gasworks_get_name(Client, List, Id));
}
