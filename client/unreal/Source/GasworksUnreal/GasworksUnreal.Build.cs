// The plugin's one module. Were it called Gasworks, its export macro would clash with gasworks.h's.
using System.IO;
using UnrealBuildTool;

public class GasworksUnreal : ModuleRules
{
	public GasworksUnreal(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		CppStandard = CppStandardVersion.Cpp20;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "GameplayTags" });
		PrivateDependencyModuleNames.Add("EnhancedInput");

		PublicSystemIncludePaths.Add(Path.GetDirectoryName(SdkFile("gasworks.h")));
		if (Target.Platform == UnrealTargetPlatform.Win64)
		{
			PublicAdditionalLibraries.Add(SdkFile("gasworks_c.lib"));
			RuntimeDependencies.Add("$(BinaryOutputDir)/gasworks_client.dll", SdkFile("gasworks_client.dll"));
		}
		else
		{
			bool bMac = Target.Platform == UnrealTargetPlatform.Mac;
			string Library = SdkFile(bMac ? "libgasworks_client.dylib" : "libgasworks_client.so");
			PublicAdditionalLibraries.Add(Library);
			RuntimeDependencies.Add(Library);
		}
	}

	private string SdkFile(string Name)
	{
		string FullName = Path.Combine(PluginDirectory, "ThirdParty", Name);
		if (!File.Exists(FullName))
		{
			throw new BuildException("{0} is missing: copy it from the Gasworks SDK (docs/clients/unreal.md).", FullName);
		}
		return FullName;
	}
}
