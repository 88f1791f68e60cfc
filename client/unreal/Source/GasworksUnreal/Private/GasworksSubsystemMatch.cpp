// The nodes that read the match.
#include "GasworksSubsystem.h"

#include "GameFramework/Actor.h"
#include "GasworksBridge.h"
#include "GasworksSession.h"

AActor* UGasworksSubsystem::GetOwnActor() const
{
	return FindActor(Gasworks::SelfOf(GetClient()));
}

AActor* UGasworksSubsystem::FindActor(int64 EntityId) const
{
	return Session.IsValid() ? Session->FindActor(static_cast<gasworks_entity_id>(EntityId)) : nullptr;
}

bool UGasworksSubsystem::GetMatch(FString& PlayerId, FString& MatchId, FString& Level) const
{
	const gasworks_match* Match = gasworks_get_match(GetClient());
	PlayerId = UTF8_TO_TCHAR(Match ? Match->player_id : "");
	MatchId = UTF8_TO_TCHAR(Match ? Match->match_id : "");
	Level = UTF8_TO_TCHAR(Match ? Match->level : "");
	return Match != nullptr;
}

FGasworksMatchState UGasworksSubsystem::GetMatchState() const
{
	FGasworksMatchState State;
	const gasworks_match* Match = gasworks_get_match(GetClient());
	if (!Match) return State;
	State.Time = Match->time;
	State.TimeLeft = Match->time_left;
	State.bEnded = Match->end_reason != nullptr;
	State.EndReason = Gasworks::ToName(Match->end_reason);
	State.WinningTeam = static_cast<int32>(Match->winning_team);
	State.WinnerEntityId = Match->winner;
	return State;
}

bool UGasworksSubsystem::GetMatchAttribute(FName Attribute, double& Value) const
{
	Value = 0;
	const gasworks_entity_id Match = Gasworks::MatchEntityOf(GetClient());
	return gasworks_get_exact_attribute(GetClient(), Match, Gasworks::ToUtf8(Attribute).c_str(), &Value) != 0;
}

bool UGasworksSubsystem::MatchHasTag(FGameplayTag Tag) const
{
	const gasworks_entity_id Match = Gasworks::MatchEntityOf(GetClient());
	return gasworks_has_tag(GetClient(), Match, Gasworks::ToUtf8(Tag.GetTagName()).c_str()) != 0;
}

TArray<FGasworksPlayer> UGasworksSubsystem::GetPlayers() const
{
	TArray<FGasworksPlayer> Players;
	for (const gasworks_player* Row : Gasworks::ListOf(gasworks_get_players, GetClient()))
	{
		FGasworksPlayer& Player = Players.AddDefaulted_GetRef();
		Player.DisplayName = UTF8_TO_TCHAR(Row->display_name);
		Player.EntityId = Row->entity;
		Player.Actor = FindActor(Row->entity);
		Player.Team = static_cast<int32>(Row->team);
		Player.Score = Row->score;
		Player.bConnected = Row->connected != 0;
		Player.bOwn = Row->entity != 0 && Row->entity == Gasworks::SelfOf(GetClient());
	}
	return Players;
}

bool UGasworksSubsystem::FindPlayer(int64 EntityId, FGasworksPlayer& Player) const
{
	Player = FGasworksPlayer();
	for (const FGasworksPlayer& Row : GetPlayers())
	{
		if (Row.EntityId == EntityId) Player = Row;
	}
	return Player.EntityId != 0;
}

TArray<int32> UGasworksSubsystem::GetTeamScores() const
{
	const std::span<const int32_t> Scores = Gasworks::ListOf(gasworks_get_team_scores, GetClient());
	return TArray<int32>(Scores.data(), static_cast<int32>(Scores.size()));
}

TArray<FName> UGasworksSubsystem::GetNames(EGasworksNameList List) const
{
	static_assert(static_cast<int>(EGasworksNameList::Pawns) == GASWORKS_NAMES_PAWNS);
	TArray<FName> Names;
	for (gasworks_id Id = 0; gasworks_get_name(GetClient(), static_cast<int32>(List), Id) != nullptr; ++Id)
	{
		Names.Add(Gasworks::NameOf(GetClient(), static_cast<int32>(List), Id));
	}
	return Names;
}

bool UGasworksSubsystem::GetLevelGeometry(FGasworksLevelGeometry& Geometry)
{
	Geometry = FGasworksLevelGeometry();
	const gasworks_level* Level = gasworks_get_level(GetClient());
	if (!Level) return false;
	Geometry.bHasFloor = Level->has_floor != 0;
	for (uint32_t Index = 0; Index < Level->box_count; ++Index)
	{
		Geometry.Boxes.Add(FBox::BuildAABB(
			Gasworks::ToVector(Level->boxes[2 * Index]), Gasworks::ToVector(Level->boxes[2 * Index + 1])));
	}
	for (const gasworks_vector Vertex : std::span(Level->vertices, Level->vertex_count))
	{
		Geometry.Vertices.Add(Gasworks::ToVector(Vertex));
	}
	for (const uint32_t Index : std::span(Level->indices, 3 * Level->triangle_count))
	{
		Geometry.Indices.Add(static_cast<int32>(Index));
	}
	return true;
}
