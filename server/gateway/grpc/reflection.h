// gRPC's reflection, by which a tool such as grpcurl learns the messages without the .proto files.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>

namespace gasworks::gateway {

// From a ServerReflectionRequest to its response, or to nothing if the bytes are not one.
std::optional<std::string> reflect(const std::string& request,
                                   std::initializer_list<const char*> services);

}  // namespace gasworks::gateway
