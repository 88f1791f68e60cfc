// The nodes that give the player's commands.
#include "GasworksSubsystem.h"

#include "GameFramework/Actor.h"
#include "GasworksBridge.h"
#include "GasworksSession.h"
#include "Portable/GasworksInput.h"

#include <list>

void UGasworksSubsystem::SetMove(FVector2D Direction)
{
	gasworks_set_move(GetClient(), static_cast<float>(Direction.X), static_cast<float>(Direction.Y));
}

void UGasworksSubsystem::SetAim(FRotator Aim)
{
	const gasworks_aim Turned = Gasworks::AimOf(Aim.Yaw, Aim.Pitch);
	gasworks_set_aim(GetClient(), Turned.yaw, Turned.pitch);
}

void UGasworksSubsystem::AimAt(FVector Location)
{
	const FVector3f Point(Location);
	gasworks_aim_at(GetClient(), Point.X, Point.Y, Point.Z);
}

bool UGasworksSubsystem::PressInput(FGameplayTag Tag)
{
	return gasworks_press(GetClient(), Gasworks::ToUtf8(Tag.GetTagName()).c_str()) != 0;
}

bool UGasworksSubsystem::ReleaseInput(FGameplayTag Tag)
{
	return gasworks_release(GetClient(), Gasworks::ToUtf8(Tag.GetTagName()).c_str()) != 0;
}

bool UGasworksSubsystem::ActivateAbility(FName Ability)
{
	return gasworks_activate(GetClient(), Gasworks::ToUtf8(Ability).c_str()) != 0;
}

bool UGasworksSubsystem::CancelAbility(FName Ability)
{
	return gasworks_cancel_ability(GetClient(), Gasworks::ToUtf8(Ability).c_str()) != 0;
}

bool UGasworksSubsystem::ConfirmTargeting()
{
	return gasworks_confirm_targeting(GetClient()) != 0;
}

bool UGasworksSubsystem::CancelTargeting()
{
	return gasworks_cancel_targeting(GetClient()) != 0;
}

bool UGasworksSubsystem::ChooseActors(FName Ability, const TArray<AActor*>& Actors)
{
	if (!Session.IsValid()) return false;
	TArray<gasworks_entity_id> Entities;
	for (const AActor* Actor : Actors)
	{
		Entities.Add(Session->FindEntity(Actor));
		if (Entities.Last() != 0) continue;
		UE_LOG(LogGasworks, Warning, TEXT("Choose Actors: %s stands for no entity."), *GetNameSafe(Actor));
		return false;
	}
	const std::string Name = Gasworks::ToUtf8(Ability);
	const auto Count = static_cast<uint32_t>(Entities.Num());
	return gasworks_choose_actors(GetClient(), Name.c_str(), Entities.GetData(), Count) != 0;
}

bool UGasworksSubsystem::ChooseLocation(FName Ability, FVector Location)
{
	const std::string Name = Gasworks::ToUtf8(Ability);
	const FVector3f Point(Location);
	return gasworks_choose_location(GetClient(), Name.c_str(), Point.X, Point.Y, Point.Z) != 0;
}

bool UGasworksSubsystem::ChooseEnum(FName Ability, FName Value)
{
	const std::string Name = Gasworks::ToUtf8(Ability);
	return gasworks_choose_enum(GetClient(), Name.c_str(), Gasworks::ToUtf8(Value).c_str()) != 0;
}

bool UGasworksSubsystem::ChooseSlot(FName Ability, int32 Slot)
{
	const std::string Name = Gasworks::ToUtf8(Ability);
	return gasworks_choose_slot(GetClient(), Name.c_str(), static_cast<uint32_t>(Slot)) != 0;
}

bool UGasworksSubsystem::ChooseStruct(FName Ability, const TMap<FName, double>& Fields)
{
	std::list<std::string> Texts;
	TArray<const char*> Names;
	TArray<double> Values;
	for (const auto& Field : Fields)
	{
		Names.Add(Texts.emplace_back(Gasworks::ToUtf8(Field.Key)).c_str());
		Values.Add(Field.Value);
	}
	const std::string Name = Gasworks::ToUtf8(Ability);
	const auto Count = static_cast<uint32_t>(Names.Num());
	return gasworks_choose_struct(GetClient(), Name.c_str(), Names.GetData(), Values.GetData(), Count) != 0;
}
