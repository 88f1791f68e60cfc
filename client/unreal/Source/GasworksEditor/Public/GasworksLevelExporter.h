// Exports a level's collision, from the Tools menu, an Editor Utility or Python.
#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "GasworksLevelExporter.generated.h"

class UWorld;

UCLASS()
class GASWORKSEDITOR_API UGasworksLevelExporter : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Writes a level with the name of the YAML file, and its triangles beside it. The report says what
	 * was written and what was left out or, if this is false, why nothing was.
	 */
	UFUNCTION(BlueprintCallable, Category = "Gasworks")
	static bool ExportLevel(UWorld* World, const FString& YamlFile, FString& Report);
};
