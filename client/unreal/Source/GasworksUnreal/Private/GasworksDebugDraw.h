// What the console variable Gasworks.Draw shows: the world as the server has it.
#pragma once

class UWorld;
struct gasworks_client;

namespace Gasworks
{

// Once a frame.
void DrawDebug(const UWorld* World, gasworks_client* Client);

} // namespace Gasworks
