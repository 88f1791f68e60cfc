#include "GasworksConnection.h"

#include "GasworksQueries.h"

namespace Gasworks
{

FConnection::FConnection(gasworks_options Options)
{
	Options.size = sizeof(Options);
	Client = gasworks_connect(&Options);
}

FConnection::~FConnection()
{
	gasworks_destroy(Client);
}

int32_t FConnection::Update(float DeltaSeconds, IGame& Game)
{
	if (bClosed) return GASWORKS_STATUS_CLOSED;
	const int32_t Status = gasworks_update(Client);
	bClosed = Status == GASWORKS_STATUS_CLOSED;
	// A client that joins again has come back to another pack. This frame still has the old names.
	const bool bJoining = Status == GASWORKS_STATUS_JOINING;
	if (!bJoining && !bInMatch) Game.LearnNames();
	bInMatch = !bJoining;

	Roster.Show(ListOf(gasworks_get_entities, Client), ListOf(gasworks_get_events, Client), SelfOf(Client),
		DeltaSeconds, Game);
	if (bInMatch) Watcher.Look(Client, Game);
	if (bJoining || bClosed)
	{
		Watcher.Clear(Game);
		Roster.Clear(Game);
	}
	return Status;
}

} // namespace Gasworks
