// Owns a client, and turns each of its updates into calls on the engine's side. Engine-free.
#pragma once

#include "GasworksRoster.h"
#include "GasworksWatcher.h"

namespace Gasworks
{

class IGame : public IStage, public IListener
{
public:
	// Before anything else of a pack is told. Ids from an earlier pack no longer hold.
	virtual void LearnNames() = 0;
};

class FConnection
{
public:
	// Starts to join. It sets the options' size.
	explicit FConnection(gasworks_options Options);
	FConnection(const FConnection&) = delete;
	FConnection& operator=(const FConnection&) = delete;
	~FConnection();

	// Returns the status. Once that is closed, all that was started has been stopped or destroyed.
	int32_t Update(float DeltaSeconds, IGame& Game);

	gasworks_client* GetClient() const { return Client; }

private:
	gasworks_client* Client = nullptr;
	FRoster Roster;
	FWatcher Watcher;
	bool bInMatch = false;
	bool bClosed = false;
};

} // namespace Gasworks
