// gasworks admin matches, create-match, end-match, watch and reload.
#include <optional>
#include <utility>

#include "server/cli/admin/admin_command.h"
#include "server/cli/admin/text.h"

namespace gasworks::cli {
namespace {

void print_matches(const v1::ListMatchesResponse& list) {
  std::vector<TableRow> rows{{"MATCH", "LEVEL", "PLAYERS", "OPEN", "STARTED", "CONTENT"}};
  for (const v1::MatchInfo& match : list.matches()) {
    rows.push_back({match.match_id(), match.level(),
                    std::to_string(match.players()) + "/" + std::to_string(match.max_players()),
                    match.open() ? "yes" : "no", utc_time(match.started_unix_ms()),
                    match.content_hash().substr(0, 12)});
  }
  print_table(rows);
}

void add_matches(Command admin, const SharedConnection& connection) {
  const auto list = [connection](const admin::Client& client) {
    const auto all = all_pages<v1::ListMatchesResponse>(client, v1::ListMatchesRequest());
    connection->print(all, [&] { print_matches(all); });
  };
  admin_subcommand(admin, connection, "matches", "List the server's matches", list)
      .example("gasworks admin matches");
}

void add_create_match(Command admin, const SharedConnection& connection) {
  struct Options {
    v1::CreateMatchRequest request;
    int max_players = 0;
    std::uint64_t seed = 0;
    std::optional<Argument> seed_argument;
    bool open = false;
  };
  const auto options = std::make_shared<Options>();
  const auto create = [connection, options](const admin::Client& client) {
    options->request.set_max_players(options->max_players);
    options->request.set_open(options->open);
    if (options->seed_argument && options->seed_argument->given()) {
      options->request.set_seed(options->seed);
    }
    const auto response = client.call<v1::CreateMatchResponse>(options->request);
    connection->print(response, [&] { std::cout << response.match().match_id() << '\n'; });
  };
  Command command =
      admin_subcommand(admin, connection, "create-match", "Start a match and print its id", create);
  command.add("MATCH", options->request.mutable_match_id(), "Its id, if not one that is made up");
  command.add("--level", options->request.mutable_level(), "A level of the pack")
      .value_name("NAME");
  command.add("--max-players", &options->max_players, "How many it holds; 0 for the pack's own");
  options->seed_argument = command.add("--seed", &options->seed, "Its seed, if not a random one");
  command.add("--open", &options->open, "Let players who name no match be put in it");
  command.example("gasworks admin create-match final --max-players 4");
}

void add_end_match(Command admin, const SharedConnection& connection) {
  const auto request = std::make_shared<v1::EndMatchRequest>();
  const auto end = [connection, request](const admin::Client& client) {
    connection->print(client.call<v1::EndMatchResponse>(*request),
                      [&] { std::cout << "ended " << request->match_id() << '\n'; });
  };
  Command command = admin_subcommand(admin, connection, "end-match", "End a match now", end);
  command.add("MATCH", request->mutable_match_id(), "The match's id").required();
  command.example("gasworks admin end-match final");
}

void add_watch(Command admin, const SharedConnection& connection) {
  struct Options {
    v1::WatchEventsRequest request;
    std::uint64_t after = 0;
  };
  const auto options = std::make_shared<Options>();
  const auto watch = [options](const admin::Client& client) {
    options->request.set_cursor(options->after);
    bool announced = false;
    client.watch(options->request, [&](const v1::WatchEventsResponse& response) {
      if (!std::exchange(announced, true)) std::cerr << "watching; Ctrl-C stops\n";
      for (const v1::MatchEvent& event : response.events()) std::cout << to_json(event) << '\n';
      return static_cast<bool>(std::cout.flush());
    });
  };
  Command command = admin_subcommand(admin, connection, "watch",
                                     "Print joins, kills and results, a JSON line each", watch);
  command.add("MATCH", options->request.mutable_match_id(), "Only this match's events");
  command.add("--after", &options->after, "Carry on after the event with this sequence number");
  command.example("gasworks admin watch");
}

void add_reload(Command admin, const SharedConnection& connection) {
  const auto reload = [connection](const admin::Client& client) {
    try {
      const auto response = client.call<v1::ReloadPackResponse>(v1::ReloadPackRequest());
      connection->print(
          response, [&] { std::cout << "new matches play " << response.content_hash() << '\n'; });
    } catch (const admin::Failure& failure) {
      if (failure.code() != grpc::FAILED_PRECONDITION) throw;
      throw BadInput(std::string("the server keeps its old pack:\n") + failure.what());
    }
  };
  admin_subcommand(admin, connection, "reload", "Read the pack again, for new matches", reload)
      .example("gasworks admin reload");
}

}  // namespace

void add_match_commands(Command admin, const SharedConnection& connection) {
  add_matches(admin, connection);
  add_create_match(admin, connection);
  add_end_match(admin, connection);
  add_watch(admin, connection);
  add_reload(admin, connection);
}

}  // namespace gasworks::cli
