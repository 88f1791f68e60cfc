// What every source needs to cross between the engine's values and the C ABI's.
#pragma once

#include "CoreMinimal.h"
#include "Engine/World.h"
#include "GasworksSubsystem.h"
#include "Portable/GasworksQueries.h"

#include <string>

DECLARE_LOG_CATEGORY_EXTERN(LogGasworks, Log, All);

namespace Gasworks
{

inline std::string ToUtf8(const FString& Text)
{
	return TCHAR_TO_UTF8(*Text);
}

inline std::string ToUtf8(FName Name)
{
	return ToUtf8(Name.ToString());
}

inline FName ToName(const char* Text)
{
	return Text ? FName(UTF8_TO_TCHAR(Text)) : FName();
}

inline FName NameOf(gasworks_client* Client, int32 List, gasworks_id Id)
{
	return ToName(gasworks_get_name(Client, List, Id));
}

inline FVector ToVector(gasworks_vector Vector)
{
	return FVector(Vector.x, Vector.y, Vector.z);
}

// Null, which the C ABI takes as a closed client, unless the object's world has connected.
inline gasworks_client* ClientOf(const UObject& Object)
{
	const UGasworksSubsystem* Subsystem = UWorld::GetSubsystem<UGasworksSubsystem>(Object.GetWorld());
	return Subsystem ? Subsystem->GetClient() : nullptr;
}

} // namespace Gasworks
