// The module, which on Windows loads the library before anything calls it.
#include "GasworksBridge.h"
#include "HAL/PlatformProcess.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogGasworks);

class FGasworksUnrealModule final : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
#if PLATFORM_WINDOWS
		const FString Plugin = IPluginManager::Get().FindPlugin(TEXT("Gasworks"))->GetBaseDir();
		const FString Library =
			FPaths::ConvertRelativePathToFull(Plugin / TEXT("ThirdParty/gasworks_client.dll"));
		// It is never freed, as worlds may outlast the module. Without it, the first call would crash.
		if (!FPlatformProcess::GetDllHandle(*Library))
		{
			UE_LOG(LogGasworks, Fatal, TEXT("Could not load %s."), *Library);
		}
#endif
	}
};

IMPLEMENT_MODULE(FGasworksUnrealModule, GasworksUnreal);
