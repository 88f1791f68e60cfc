#include "GasworksInput.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace Gasworks
{

gasworks_vector MoveOf(double Right, double Forward, double Yaw)
{
	const double Cos = std::cos(Yaw * std::numbers::pi / 180);
	const double Sin = std::sin(Yaw * std::numbers::pi / 180);
	return {
		static_cast<float>(Forward * Cos - Right * Sin), static_cast<float>(Forward * Sin + Right * Cos), 0};
}

gasworks_aim AimOf(double Yaw, double Pitch)
{
	return {static_cast<float>(std::remainder(Yaw, 360.0)),
		static_cast<float>(std::clamp(std::remainder(Pitch, 360.0), -90.0, 90.0))};
}

FHeldInputs::FHeldInputs(FSend InSend) : Send(std::move(InSend)) {}

void FHeldInputs::Press(const std::string& Tag)
{
	FHeld& Held = Tags[Tag];
	// A release that is still owed goes first, or this press would be lost in it.
	SendChange(Tag, Held);
	++Held.Actions;
	SendChange(Tag, Held);
}

void FHeldInputs::Release(const std::string& Tag)
{
	FHeld& Held = Tags[Tag];
	Held.Actions = std::max(Held.Actions - 1, 0);
	SendChange(Tag, Held);
}

void FHeldInputs::ReleaseAll()
{
	for (auto& [Tag, Held] : Tags)
	{
		Held.Actions = 0;
		SendChange(Tag, Held);
	}
}

void FHeldInputs::Retry()
{
	for (auto& [Tag, Held] : Tags)
	{
		SendChange(Tag, Held);
	}
}

void FHeldInputs::SendChange(const std::string& Tag, FHeld& Held) const
{
	const bool bDown = Held.Actions > 0;
	if (bDown != Held.bSentDown && Send(Tag, bDown)) Held.bSentDown = bDown;
}

} // namespace Gasworks
