// gasworks admin results.
#include "server/cli/admin/admin_command.h"
#include "server/cli/admin/text.h"
#include "server/lobby/match_metrics.h"
#include "server/model/limits.h"
#include "wire/messages/game.h"

namespace gasworks::cli {
namespace {

std::string winner_of(const v1::MatchEvent::Ended& ended) {
  if (ended.winning_team() != 0) return "team " + std::to_string(ended.winning_team());
  return ended.winning_player_id().empty() ? "-" : ended.winning_player_id();
}

void print_results(const v1::ListResultsResponse& page) {
  std::vector<TableRow> rows{{"ENDED", "MATCH", "LEVEL", "SECONDS", "PLAYERS", "REASON", "WINNER"}};
  for (const v1::StoredResult& result : page.results()) {
    const v1::MatchEvent::Ended& ended = result.ended();
    const auto reason = v1::EndReason_IsValid(ended.reason())
                            ? static_cast<msg::EndReason>(ended.reason())
                            : msg::END_REASON_UNSPECIFIED;
    rows.push_back({utc_time(result.ended_unix_ms()), result.match_id(), result.level(),
                    std::to_string(ended.length_ms() / 1000), std::to_string(ended.players_size()),
                    lobby::end_reason_name(reason), winner_of(ended)});
  }
  print_table(rows);
  std::cerr << (page.more() ? "there are more: " : "for later results, ") << "add --after "
            << page.cursor() << '\n';
}

}  // namespace

void add_results_command(Command admin, const SharedConnection& connection) {
  struct Options {
    v1::ListResultsRequest request;
    int page_size = 50;
  };
  const auto options = std::make_shared<Options>();
  const auto list = [connection, options](const admin::Client& client) {
    options->request.set_page_size(options->page_size);
    const auto page = client.call<v1::ListResultsResponse>(options->request);
    connection->print(page, [&] { print_results(page); });
  };
  Command command = admin_subcommand(admin, connection, "results",
                                     "List how every server's matches ended, oldest first", list);
  command.add("--after", options->request.mutable_cursor(), "Carry on after this cursor")
      .value_name("CURSOR");
  command.add("--page-size", &options->page_size, "How many results")
      .between(1, store::kMaxResultPage);
  command.example("gasworks admin results --json");
}

}  // namespace gasworks::cli
