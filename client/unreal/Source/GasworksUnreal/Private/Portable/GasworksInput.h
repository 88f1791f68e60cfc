// From a player's stick, view and buttons to what the SDK takes. Engine-free.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "gasworks.h"

namespace Gasworks
{

// The world-space move of a stick, for a player who looks along Yaw.
gasworks_vector MoveOf(double Right, double Forward, double Yaw);

// A control rotation counts pitch from 0 to 360, so that 350 is a little below the horizon.
gasworks_aim AimOf(double Yaw, double Pitch);

// Keeps the server's idea of which input tags are down the same as the player's, though several
// actions share a tag, or the SDK refuses a command while it joins or reconnects.
class FHeldInputs
{
public:
	// Returns whether the SDK took the press or release.
	using FSend = std::function<bool(const std::string& Tag, bool bDown)>;

	explicit FHeldInputs(FSend InSend);

	void Press(const std::string& Tag);
	void Release(const std::string& Tag);
	void ReleaseAll();
	// Once a frame: sends what was refused and still stands.
	void Retry();

private:
	struct FHeld
	{
		int Actions = 0;
		bool bSentDown = false;
	};

	void SendChange(const std::string& Tag, FHeld& Held) const;

	FSend Send;
	std::map<std::string, FHeld> Tags;
};

} // namespace Gasworks
