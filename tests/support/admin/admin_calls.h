// Short ways for tests to call a real server's admin API.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/admin/client/client.h"
#include "tests/support/server/test_player.h"

namespace gasworks::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline constexpr const char* kCampPack = "tests/support/admin/camp.yaml";

inline admin::Client admin_of(const TestServer& server, const std::string& token = "") {
  return admin::Client({.address = server.admin_address(), .token = token, .timeout = kPatience});
}

// Runs `gasworks admin` against the server.
inline Finished run_admin(const TestServer& server, Words words, Words environment = {}) {
  words.insert(words.begin(), {"admin", "--timeout", "60"});
  environment.push_back("GASWORKS_ADMIN_SERVER=" + server.admin_address());
  return run_gasworks(std::move(words), environment);
}

// The same, for a command that should succeed. Returns its output.
inline std::string admin_says(const TestServer& server, const Words& words) {
  const Finished finished = run_admin(server, words);
  EXPECT_EQ(finished.exit_code, 0) << finished.err;
  return finished.out;
}

inline v1::GrantAbilityRequest grant_of(const std::string& player, const std::string& ability) {
  v1::GrantAbilityRequest request;
  request.set_player_id(player);
  request.set_ability(ability);
  return request;
}

inline v1::GetProfileResponse profile_of(const TestServer& server, const std::string& player) {
  v1::GetProfileRequest request;
  request.set_player_id(player);
  return admin_of(server).call<v1::GetProfileResponse>(request);
}

inline grpc::StatusCode status_of(const admin::Client& client,
                                  const google::protobuf::Message& request) {
  try {
    client.call<v1::EndMatchResponse>(request);  // Any response parses as an empty one.
    return grpc::OK;
  } catch (const admin::Failure& failure) {
    return failure.code();
  }
}

inline void use(TestPlayer& player, const std::string& ability) {
  EXPECT_EQ(player.verdict(player.activate(ability)), msg::ACTIVATION_RESULT_OK) << ability;
}

}  // namespace gasworks::test
