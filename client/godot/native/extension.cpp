// The library's entry, and its two classes.
#include <memory>

#include "commands.h"
#include "frame.h"
#include "queries.h"

#ifdef _WIN32
#define GASWORKS_GODOT_EXPORT __declspec(dllexport)
#else
#define GASWORKS_GODOT_EXPORT __attribute__((visibility("default")))
#endif

namespace gasworks::godot {
namespace {

constexpr const char* kClientClass = "GasworksNative";
constexpr const char* kFrameClass = "GasworksFrame";

struct Extension {
  GDExtensionClassLibraryPtr library;
  std::vector<Method> commands = godot::commands();
  std::vector<Method> queries = godot::queries();
  std::vector<Method> conversions{
      static_method("point_to_server", frame::point_to_server),
      static_method("point_from_server", frame::point_from_server),
      static_method("length_to_server", frame::length_to_server),
      static_method("length_from_server", frame::length_from_server),
      static_method("yaw_to_server", frame::yaw_to_server),
      static_method("yaw_from_server", frame::yaw_from_server),
  };
};

void notify_postinitialize(GDExtensionObjectPtr object) {
  // Godot finds a method by its name and the hash of its signature, which later releases keep.
  constexpr GDExtensionInt kSignature = 4023243586;
  const GDExtensionInt postinitialize = 0;
  const GDExtensionBool reversed = 0;
  const std::array<GDExtensionConstTypePtr, 2> arguments{&postinitialize, &reversed};
  const GDExtensionMethodBindPtr notification = engine.classdb_get_method_bind(
      Text::name("Object").pointer(), Text::name("notification").pointer(), kSignature);
  engine.object_method_bind_ptrcall(notification, object, arguments.data(), nullptr);
}

GDExtensionObjectPtr create_client(void*, GDExtensionBool notify) {
  GDExtensionObjectPtr object =
      engine.classdb_construct_object2(Text::name("RefCounted").pointer());
  engine.object_set_instance(object, Text::name(kClientClass).pointer(), new Client{});
  if (notify != 0) notify_postinitialize(object);
  return object;
}

void free_client(void*, GDExtensionClassInstancePtr instance) {
  const std::unique_ptr<Client> client(static_cast<Client*>(instance));
  gasworks_destroy(*client);
}

void register_class(GDExtensionClassLibraryPtr library, const char* name, const char* parent,
                    GDExtensionClassCreateInstance2 create) {
  GDExtensionClassCreationInfo5 info{};
  info.is_exposed = 1;
  info.is_abstract = create == nullptr;
  info.create_instance_func = create;
  info.free_instance_func = free_client;
  engine.classdb_register_extension_class5(library, Text::name(name).pointer(),
                                           Text::name(parent).pointer(), &info);
}

void initialize(void* data, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  auto& [library, commands, queries, conversions] = *static_cast<Extension*>(data);
  register_class(library, kClientClass, "RefCounted", create_client);
  for (Method& each : commands) register_method(library, kClientClass, each);
  for (Method& each : queries) register_method(library, kClientClass, each);
  register_class(library, kFrameClass, "Object", nullptr);
  for (Method& each : conversions) register_method(library, kFrameClass, each);
}

void deinitialize(void* data, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  const std::unique_ptr<Extension> extension(static_cast<Extension*>(data));
  for (const char* name : {kFrameClass, kClientClass}) {
    engine.classdb_unregister_extension_class(extension->library, Text::name(name).pointer());
  }
}

}  // namespace
}  // namespace gasworks::godot

extern "C" GASWORKS_GODOT_EXPORT GDExtensionBool
gasworks_godot_init(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                    GDExtensionInitialization* initialization) {
  namespace godot = gasworks::godot;
  if (!godot::engine.load(find)) return 0;
  *initialization = {.minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE,
                     .userdata = new godot::Extension{library},
                     .initialize = godot::initialize,
                     .deinitialize = godot::deinitialize};
  return 1;
}
