// The YAML and the OBJ of an exported level. Engine-free.
#pragma once

#include <string>
#include <string_view>

#include "GasworksLevelExport.h"

namespace Gasworks
{

struct FLevelFiles
{
	// If it is false there are no files, and the report has the errors.
	bool bWhole = false;
	std::string Report;
	std::string Yaml;
	// It goes beside the YAML. Empty if the level has only boxes.
	std::string Obj;
	std::string ObjName;
};

// EarlierYaml is the file that this will replace, if there is one. What people added to it is kept.
FLevelFiles FilesOf(const FLevelExport& Export, const std::string& Name, std::string_view EarlierYaml);

} // namespace Gasworks
