// The module, which has nothing to start.
#include "GasworksBridge.h"
#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogGasworks);

IMPLEMENT_MODULE(FDefaultModuleImpl, GasworksUnreal);
