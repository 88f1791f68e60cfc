// The module that a game ships. Were it called Gasworks, its export macro would clash with gasworks.h's.
using System.IO;
using UnrealBuildTool;

public class GasworksUnreal : ModuleRules
{
	public GasworksUnreal(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		CppStandard = CppStandardVersion.Cpp20;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "GameplayTags" });
		PrivateDependencyModuleNames.AddRange(new[] { "EnhancedInput", "Projects" });

		PublicSystemIncludePaths.Add(Path.GetDirectoryName(SdkFile("gasworks.h")));
		if (Target.Platform == UnrealTargetPlatform.Win64)
		{
			// Windows would not look for it in the plugin, so the module loads it as it starts.
			PublicAdditionalLibraries.Add(SdkFile("gasworks_client.lib"));
			PublicDelayLoadDLLs.Add("gasworks_client.dll");
			RuntimeDependencies.Add(SdkFile("gasworks_client.dll"));
		}
		else
		{
			bool bMac = Target.Platform == UnrealTargetPlatform.Mac;
			string Library = SdkFile(bMac ? "libgasworks_client.dylib" : "libgasworks_client.so");
			PublicAdditionalLibraries.Add(Library);
			RuntimeDependencies.Add(Library);
		}

		// A game that ships the library must ship the licences of what is inside it.
		if (Directory.Exists(Path.Combine(PluginDirectory, "ThirdParty", "licences")))
		{
			RuntimeDependencies.Add("$(PluginDir)/ThirdParty/licences/...", StagedFileType.NonUFS);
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
