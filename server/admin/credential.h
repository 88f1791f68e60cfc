// Decides whether a call may use the admin API.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gasworks::admin {

// `authorization` is the call's metadata of that name, or empty. Throws Failure.
void check_credential(std::span<const std::string> tokens, std::string_view authorization);

}  // namespace gasworks::admin
