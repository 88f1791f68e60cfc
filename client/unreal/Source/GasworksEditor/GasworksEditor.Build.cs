// The module that exports a level's collision. It needs neither the SDK nor the other module.
using UnrealBuildTool;

public class GasworksEditor : ModuleRules
{
	public GasworksEditor(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		CppStandard = CppStandardVersion.Cpp20;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
		PrivateDependencyModuleNames.AddRange(new[]
		{
			"DesktopPlatform", "Landscape", "PhysicsCore", "Slate", "SlateCore", "ToolMenus", "UnrealEd"
		});
	}
}
