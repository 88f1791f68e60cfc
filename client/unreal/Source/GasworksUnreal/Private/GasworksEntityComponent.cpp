#include "GasworksEntityComponent.h"

#include "GasworksBridge.h"

bool UGasworksEntityComponent::GetAttribute(FName Attribute, float& Value) const
{
	double Exact = 0;
	const bool bKnown = GetExactAttribute(Attribute, Exact);
	Value = static_cast<float>(Exact);
	return bKnown;
}

bool UGasworksEntityComponent::GetExactAttribute(FName Attribute, double& Value) const
{
	Value = 0;
	const auto Entity = static_cast<gasworks_entity_id>(EntityId);
	return gasworks_get_exact_attribute(
			   Gasworks::ClientOf(*this), Entity, Gasworks::ToUtf8(Attribute).c_str(), &Value) != 0;
}

bool UGasworksEntityComponent::GetAttributeBounds(
	FName Attribute, bool& bHasMin, double& Min, bool& bHasMax, double& Max) const
{
	const Gasworks::FAttributeBounds Bounds = Gasworks::BoundsOf(Gasworks::ClientOf(*this),
		static_cast<gasworks_entity_id>(EntityId), Gasworks::ToUtf8(Attribute).c_str());
	bHasMin = Bounds.Min.has_value();
	Min = Bounds.Min.value_or(0);
	bHasMax = Bounds.Max.has_value();
	Max = Bounds.Max.value_or(0);
	return Bounds.bFound;
}

bool UGasworksEntityComponent::HasTag(FGameplayTag Tag) const
{
	const auto Entity = static_cast<gasworks_entity_id>(EntityId);
	return gasworks_has_tag(Gasworks::ClientOf(*this), Entity, Gasworks::ToUtf8(Tag.GetTagName()).c_str()) !=
		0;
}
