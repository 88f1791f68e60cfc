// The functions of Godot's C interface that the extension calls.
#pragma once

#include <gdextension_interface.h>

namespace gasworks::godot {

#define GASWORKS_ENGINE_FUNCTIONS(X)                                              \
  X(ClassdbConstructObject2, classdb_construct_object2)                           \
  X(ClassdbGetMethodBind, classdb_get_method_bind)                                \
  X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)            \
  X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
  X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)          \
  X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)             \
  X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                 \
  X(ObjectMethodBindPtrcall, object_method_bind_ptrcall)                          \
  X(ObjectSetInstance, object_set_instance)                                       \
  X(PrintError, print_error)                                                      \
  X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                  \
  X(StringNewWithUtf8Chars, string_new_with_utf8_chars)                           \
  X(StringToUtf8Chars, string_to_utf8_chars)                                      \
  X(VariantCall, variant_call)                                                    \
  X(VariantCanConvertStrict, variant_can_convert_strict)                          \
  X(VariantDestroy, variant_destroy)                                              \
  X(VariantGetIndexed, variant_get_indexed)                                       \
  X(VariantGetNamed, variant_get_named)                                           \
  X(VariantGetPtrDestructor, variant_get_ptr_destructor)                          \
  X(VariantGetType, variant_get_type)                                             \
  X(VariantNewCopy, variant_new_copy)                                             \
  X(VariantSet, variant_set)                                                      \
  X(VariantSetNamed, variant_set_named)

struct Engine {
#define GASWORKS_DECLARE(Type, name) GDExtensionInterface##Type name = nullptr;
  GASWORKS_ENGINE_FUNCTIONS(GASWORKS_DECLARE)
#undef GASWORKS_DECLARE

  // False if this Godot lacks one of them.
  bool load(GDExtensionInterfaceGetProcAddress find) {
    bool found_all = true;
#define GASWORKS_LOAD(Type, name)                                                              \
  (name) = reinterpret_cast<GDExtensionInterface##Type>(reinterpret_cast<void*>(find(#name))); \
  found_all = found_all && (name) != nullptr;
    GASWORKS_ENGINE_FUNCTIONS(GASWORKS_LOAD)
#undef GASWORKS_LOAD
    return found_all;
  }
};

// Filled once, as the library loads. A process has one Godot.
inline Engine engine;

}  // namespace gasworks::godot
