#include "GasworksDebugDraw.h"

#include "DrawDebugHelpers.h"
#include "GasworksBridge.h"
#include "HAL/IConsoleManager.h"

namespace Gasworks
{

static TAutoConsoleVariable<int32> CVarDraw(TEXT("Gasworks.Draw"), 0,
	TEXT("1 draws each entity's body as the server has it, and 2 the server's level too."), ECVF_Cheat);

static void DrawBody(const UWorld* World, const gasworks_entity& Entity)
{
	const FVector Center = ToVector(Entity.position);
	const FQuat Turn = FRotator(0.0f, Entity.aim.yaw, 0.0f).Quaternion();
	if (Entity.box.z > 0)
		DrawDebugBox(World, Center, ToVector(Entity.box), Turn, FColor::Green);
	else if (Entity.kind == GASWORKS_ENTITY_ACTOR)
		DrawDebugCapsule(World, Center, Entity.half_height, Entity.radius, Turn, FColor::Green);
	else if (Entity.kind != GASWORKS_ENTITY_MATCH)
		DrawDebugSphere(World, Center, FMath::Max(Entity.radius, 5.0f), /*Segments=*/12, FColor::Yellow);
}

static void DrawLevel(const UWorld* World, const gasworks_level& Level)
{
	for (uint32_t Box = 0; Box < Level.box_count; ++Box)
	{
		DrawDebugBox(World, ToVector(Level.boxes[2 * Box]), ToVector(Level.boxes[2 * Box + 1]), FColor::Cyan);
	}
	for (uint32_t Corner = 0; Corner < 3 * Level.triangle_count; ++Corner)
	{
		const uint32_t Next = Corner % 3 == 2 ? Corner - 2 : Corner + 1;
		DrawDebugLine(World, ToVector(Level.vertices[Level.indices[Corner]]),
			ToVector(Level.vertices[Level.indices[Next]]), FColor::Cyan);
	}
}

void DrawDebug(const UWorld* World, gasworks_client* Client)
{
	const int32 Detail = CVarDraw.GetValueOnGameThread();
	if (Detail < 1) return;
	for (const gasworks_entity* Entity : ListOf(gasworks_get_entities, Client))
	{
		DrawBody(World, *Entity);
	}
	if (const gasworks_level* Level = Detail > 1 ? gasworks_get_level(Client) : nullptr)
		DrawLevel(World, *Level);
}

} // namespace Gasworks
