#include "method.h"

namespace gasworks::godot {
namespace {

constexpr std::uint32_t kDefaultPropertyUsage = 6;

GDExtensionCallError check(const Method& method, std::span<const Variant> arguments) {
  const auto wanted = static_cast<std::int32_t>(method.parameters.size());
  if (std::ssize(arguments) < wanted) return {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, wanted};
  if (std::ssize(arguments) > wanted) return {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, wanted};
  for (std::int32_t i = 0; i < wanted; ++i) {
    if (engine.variant_can_convert_strict(arguments[i].type(), method.parameters[i]) == 0) {
      return {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, method.parameters[i]};
    }
  }
  return {GDEXTENSION_CALL_OK, 0, 0};
}

// For a script that does not know the arguments' types.
void call_with_variants(void* data, GDExtensionClassInstancePtr self,
                        const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError* error) {
  const Method& method = *static_cast<const Method*>(data);
  std::vector<Variant> arguments;
  arguments.reserve(count);
  for (const void* each : std::span(given, count)) {
    arguments.push_back(*static_cast<const Variant*>(each));
  }
  *error = check(method, arguments);
  if (error->error != GDEXTENSION_CALL_OK) return;
  const Variant returned = method.invoke(static_cast<Client*>(self), arguments.data());
  engine.variant_new_copy(result, &returned);
}

// For one that does.
void call_with_values(void* data, GDExtensionClassInstancePtr self,
                      const GDExtensionConstTypePtr* given, GDExtensionTypePtr result) {
  const Method& method = *static_cast<const Method*>(data);
  std::vector<Variant> arguments;
  arguments.reserve(method.parameters.size());
  for (const Type type : method.parameters) arguments.emplace_back(type, *given++);
  const Variant returned = method.invoke(static_cast<Client*>(self), arguments.data());
  if (method.result != GDEXTENSION_VARIANT_TYPE_NIL) returned.write(method.result, result);
}

}  // namespace

void register_method(GDExtensionClassLibraryPtr library, const char* class_name, Method& method) {
  const Text name = Text::name(method.name);
  const Text no_name = Text::name("");
  const Text no_hint = Text::string("");
  const auto describe = [&](Type type) {
    return GDExtensionPropertyInfo{type, no_name.pointer(), no_name.pointer(),
                                   0,    no_hint.pointer(), kDefaultPropertyUsage};
  };

  GDExtensionPropertyInfo result = describe(method.result);
  std::vector<GDExtensionPropertyInfo> parameters;
  parameters.reserve(method.parameters.size());
  for (const Type type : method.parameters) parameters.push_back(describe(type));
  std::vector metadata(parameters.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);

  GDExtensionClassMethodInfo info{};
  info.name = name.pointer();
  info.method_userdata = &method;
  info.call_func = call_with_variants;
  info.ptrcall_func = call_with_values;
  info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL;
  if (method.is_static) info.method_flags |= GDEXTENSION_METHOD_FLAG_STATIC;
  info.has_return_value = method.result != GDEXTENSION_VARIANT_TYPE_NIL;
  info.return_value_info = &result;
  info.argument_count = static_cast<std::uint32_t>(parameters.size());
  info.arguments_info = parameters.data();
  info.arguments_metadata = metadata.data();
  engine.classdb_register_extension_class_method(library, Text::name(class_name).pointer(), &info);
}

}  // namespace gasworks::godot
