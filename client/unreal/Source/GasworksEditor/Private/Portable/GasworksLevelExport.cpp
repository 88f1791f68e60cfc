#include "GasworksLevelExport.h"

#include <charconv>

namespace Gasworks
{
namespace
{

constexpr std::size_t LongestName = 128;
constexpr int HighestTeam = 65535;

struct FMeaning
{
	bool bIgnored = false;
	int Team = 0;
	std::string Pawn, Place;
};

// Returns what is wrong with it, if anything.
std::string ReadTag(const std::string& Tag, FMeaning& Meaning)
{
	const std::size_t Equals = Tag.find('=');
	const std::string Key = LowerCase(Tag.substr(0, Equals));
	const std::string Value = Equals == std::string::npos ? "" : Tag.substr(Equals + 1);
	if (!Key.starts_with("gasworks.")) return "";
	if (Key == "gasworks.ignore" && Equals == std::string::npos)
	{
		Meaning.bIgnored = true;
		return "";
	}
	if (Key == "gasworks.team")
	{
		const char* End = Value.data() + Value.size();
		const auto Read = std::from_chars(Value.data(), End, Meaning.Team);
		const bool bNumber = Read.ec == std::errc() && Read.ptr == End;
		if (bNumber && Meaning.Team >= 0 && Meaning.Team <= HighestTeam) return "";
		return "needs a number from 0 to " + std::to_string(HighestTeam);
	}
	if (Key == "gasworks.pawn" || Key == "gasworks.place")
	{
		(Key == "gasworks.pawn" ? Meaning.Pawn : Meaning.Place) = Value;
		return IsPackName(Value) ? "" : "needs a name of letters, digits and _ that starts with a letter";
	}
	return "is not Gasworks.Ignore, Gasworks.Team=N, Gasworks.Pawn=NAME or Gasworks.Place=NAME";
}

} // namespace

FSolid* FLevelExport::AddActor(const FLevelActor& Actor)
{
	FMeaning Meaning;
	for (const std::string& Tag : Actor.Tags)
	{
		const std::string Fault = ReadTag(Tag, Meaning);
		if (Fault.empty()) continue;
		Errors.push_back(Actor.Label + ": the tag \"");
		Errors.back().append(Tag).append("\" ").append(Fault);
	}
	if (Meaning.bIgnored) return nullptr;

	const auto Marker = [&](const std::string& Name) {
		return FMarker{Actor.Location, Actor.Yaw, Meaning.Team, Name};
	};
	if (Actor.bPlayerStart) Spawns.emplace(Actor.Label, Marker(""));
	if (!Meaning.Place.empty()) Places.emplace(Actor.Label, Marker(Meaning.Place));
	if (!Meaning.Pawn.empty()) Pawns.emplace(Actor.Label, Marker(Meaning.Pawn));
	// A pawn has its body from the pack, and would be stuck inside its own stand-in.
	return Actor.bPlayerStart || !Meaning.Pawn.empty() ? nullptr : &Solids[Actor.Label];
}

bool IsPackName(std::string_view Name)
{
	const std::string Lower = LowerCase(Name);
	return !Lower.empty() && Lower.size() <= LongestName && Lower[0] >= 'a' &&
		Lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

std::string LowerCase(std::string_view Text)
{
	std::string Lower(Text);
	for (char& Letter : Lower)
	{
		if (Letter >= 'A' && Letter <= 'Z') Letter = static_cast<char>(Letter - 'A' + 'a');
	}
	return Lower;
}

} // namespace Gasworks
