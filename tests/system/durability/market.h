// Two servers of the market pack, on a PostgreSQL that a test may break.
#pragma once

#include <csignal>

#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {

inline constexpr const char* kMarketPack = "tests/support/match/market.yaml";

class Market : public testing::Test {
 protected:
  ServerOptions options(const TemporaryFolder& data) const {
    return {.pack = kMarketPack,
            .flags = {"--data-dir", data.path(), "--stop-seconds", "0", "--drain-seconds", "0"},
            .database_url = postgres_.url()};
  }

  std::string sql(const std::string& query) const { return run_sql(postgres_.url(), query); }

  static void wait_until_ready(const TestServer& server) {
    ASSERT_TRUE(eventually([&] { return server.get("/readyz").status == 200; }));
  }

  static void create_match(const TestServer& server, const std::string& id) {
    v1::CreateMatchRequest request;
    request.set_match_id(id);
    admin_of(server).call<v1::CreateMatchResponse>(request);
  }

  static void end_match(const TestServer& server, const std::string& id) {
    v1::EndMatchRequest request;
    request.set_match_id(id);
    admin_of(server).call<v1::EndMatchResponse>(request);
  }

  // The ids of the matches that have ended since the last call, as a backend would read them.
  std::vector<std::string> read_results(const TestServer& server) {
    std::vector<std::string> ids;
    for (bool more = true; more;) {
      v1::ListResultsRequest request;
      request.set_cursor(cursor_);
      const auto page = admin_of(server).call<v1::ListResultsResponse>(request);
      for (const v1::StoredResult& result : page.results()) ids.push_back(result.match_id());
      cursor_ = page.cursor();
      more = page.more();
    }
    return ids;
  }

  static bool has_spooled(const TemporaryFolder& data, const std::string& text) {
    std::error_code no_folder;
    for (const auto& file :
         std::filesystem::directory_iterator(data.path() / "unsaved", no_folder)) {
      if (file.path().extension() != ".json") continue;
      if (data.read("unsaved" / file.path().filename()).find(text) != std::string::npos)
        return true;
    }
    return false;
  }

  TestPostgres postgres_;
  TemporaryFolder data_a_;
  TemporaryFolder data_b_;
  TestServer a_{options(data_a_)};
  TestServer b_{options(data_b_)};
  std::string cursor_;
};

}  // namespace gasworks::test
