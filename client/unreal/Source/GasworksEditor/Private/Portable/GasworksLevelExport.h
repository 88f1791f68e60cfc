// What the actors of an Unreal level are to Gasworks, going by their tags. Engine-free.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "GasworksSolid.h"

namespace Gasworks
{

struct FLevelActor
{
	// As the Outliner shows it.
	std::string Label;
	FPoint Location;
	double Yaw = 0;
	bool bPlayerStart = false;
	// Gasworks.Ignore, Gasworks.Team=1, Gasworks.Pawn=Dummy and Gasworks.Place=Gate are read.
	std::vector<std::string> Tags;
};

// A spawn point, a pawn of the server's or a place.
struct FMarker
{
	FPoint Location;
	double Yaw = 0;
	int Team = 0;
	// Of the pawn or the place.
	std::string Name;
};

// Each map is by label, so that the files come out the same in whatever order actors were loaded.
struct FLevelExport
{
	// Returns where its collision goes, or null if that is not part of the level.
	FSolid* AddActor(const FLevelActor& Actor);

	std::map<std::string, FSolid> Solids;
	std::multimap<std::string, FMarker> Spawns, Pawns, Places;
	std::vector<std::string> Errors;
};

// Whether a pack may call something this.
bool IsPackName(std::string_view Name);
// Of ASCII letters, as names in a pack and an FName are both the same in any case.
std::string LowerCase(std::string_view Text);

} // namespace Gasworks
