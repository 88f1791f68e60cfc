// The nodes that read what is the player's own.
#include "GasworksSubsystem.h"

#include "GameFramework/Actor.h"
#include "GasworksBridge.h"
#include "GasworksSession.h"

namespace Gasworks
{

static FGasworksAbility AbilityOf(const FGasworksSession& Session, const gasworks_ability& Spec)
{
	gasworks_client* Client = Session.GetClient();
	const char* Name = gasworks_get_name(Client, GASWORKS_NAMES_ABILITIES, Spec.ability);
	FGasworksAbility Ability;
	Ability.Name = ToName(Name);
	Ability.Level = static_cast<int32>(Spec.level);
	Ability.InputTag = Session.TagOf(Spec.input);
	Ability.bActive = Spec.active != 0;
	Ability.Charges = static_cast<int32>(Spec.charges);
	Ability.CooldownLeft = Spec.cooldown_left;
	Ability.CooldownDuration = Spec.cooldown_duration;

	const gasworks_ability_description* Description = gasworks_describe_ability(Client, Name);
	if (!Description) return Ability;
	Ability.Result = ToName(Description->result);
	Ability.MaxCharges = static_cast<int32>(Description->max_charges);
	Ability.Cooldown = static_cast<float>(IfKnown(Description->cooldown).value_or(-1));
	Ability.Targeting = ToName(Description->targeting);
	Ability.Range = static_cast<float>(IfKnown(Description->range).value_or(-1));
	for (const gasworks_cost* Given : std::span(Description->costs, Description->cost_count))
	{
		FGasworksCost& Cost = Ability.Costs.AddDefaulted_GetRef();
		Cost.Attribute = NameOf(Client, GASWORKS_NAMES_ATTRIBUTES, Given->attribute);
		Cost.bKnown = IfKnown(Given->amount).has_value();
		Cost.Amount = IfKnown(Given->amount).value_or(0);
	}
	return Ability;
}

} // namespace Gasworks

TArray<FGasworksAbility> UGasworksSubsystem::GetAbilities() const
{
	TArray<FGasworksAbility> Abilities;
	for (const gasworks_ability* Spec : Gasworks::ListOf(gasworks_get_abilities, GetClient()))
	{
		Abilities.Add(Gasworks::AbilityOf(*Session, *Spec));
	}
	return Abilities;
}

bool UGasworksSubsystem::GetAbility(FName Name, FGasworksAbility& Ability) const
{
	const gasworks_ability* Spec = Gasworks::FindAbility(GetClient(), Gasworks::ToUtf8(Name).c_str());
	Ability = Spec ? Gasworks::AbilityOf(*Session, *Spec) : FGasworksAbility();
	return Spec != nullptr;
}

bool UGasworksSubsystem::GetCooldown(FName Ability, float& SecondsLeft, float& Duration) const
{
	const gasworks_ability* Spec = Gasworks::FindAbility(GetClient(), Gasworks::ToUtf8(Ability).c_str());
	SecondsLeft = Spec ? Spec->cooldown_left : 0;
	Duration = Spec ? Spec->cooldown_duration : 0;
	return Spec != nullptr;
}

TArray<FGasworksEffect> UGasworksSubsystem::GetEffects() const
{
	TArray<FGasworksEffect> Effects;
	for (const gasworks_effect* Active : Gasworks::ListOf(gasworks_get_effects, GetClient()))
	{
		FGasworksEffect& Effect = Effects.AddDefaulted_GetRef();
		Effect.Name = Gasworks::NameOf(GetClient(), GASWORKS_NAMES_EFFECTS, Active->effect);
		Effect.Stacks = static_cast<int32>(Active->stacks);
		Effect.TimeLeft = Active->time_left;
		Effect.bInhibited = Active->inhibited != 0;
		Effect.Source = FindActor(Active->source);
	}
	return Effects;
}

TArray<FGasworksItem> UGasworksSubsystem::GetInventory() const
{
	TArray<FGasworksItem> Items;
	for (const gasworks_item* Held : Gasworks::ListOf(gasworks_get_inventory, GetClient()))
	{
		FGasworksItem& Item = Items.AddDefaulted_GetRef();
		Item.Name = Gasworks::NameOf(GetClient(), GASWORKS_NAMES_ITEMS, Held->item);
		Item.Slot = static_cast<int32>(Held->slot);
		Item.Count = static_cast<int32>(Held->count);
		Item.bEquipped = Held->equipped != 0;
	}
	return Items;
}

int32 UGasworksSubsystem::CountItem(FName Item) const
{
	int32 Count = 0;
	for (const FGasworksItem& Held : GetInventory())
	{
		if (Held.Name == Item) Count += Held.Count;
	}
	return Count;
}

bool UGasworksSubsystem::GetItemAttribute(int32 Slot, FName Attribute, double& Value) const
{
	Value = 0;
	const std::string Name = Gasworks::ToUtf8(Attribute);
	return gasworks_get_exact_item_attribute(
			   GetClient(), static_cast<uint32_t>(Slot), Name.c_str(), &Value) != 0;
}

TArray<FGasworksTargetPreview> UGasworksSubsystem::GetTargeting() const
{
	TArray<FGasworksTargetPreview> Previews;
	for (const gasworks_target_preview* Given : Gasworks::ListOf(gasworks_get_targeting, GetClient()))
	{
		FGasworksTargetPreview& Preview = Previews.AddDefaulted_GetRef();
		Preview.Ability = Gasworks::NameOf(GetClient(), GASWORKS_NAMES_ABILITIES, Given->ability);
		Preview.bHasLocation = Given->has_location != 0;
		Preview.Location = Gasworks::ToVector(Given->location);
		for (const gasworks_entity_id Entity : std::span(Given->actors, Given->actor_count))
		{
			if (AActor* Actor = FindActor(Entity)) Preview.Actors.Add(Actor);
		}
	}
	return Previews;
}

bool UGasworksSubsystem::GetTargetLocation(FVector& Location) const
{
	Location = FVector::ZeroVector;
	for (const gasworks_target_preview* Preview : Gasworks::ListOf(gasworks_get_targeting, GetClient()))
	{
		if (Preview->has_location == 0) continue;
		Location = Gasworks::ToVector(Preview->location);
		return true;
	}
	return false;
}
