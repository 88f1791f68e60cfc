#include "client/cpp/view/scoreboard.h"

#include "wire/messages/game.h"

namespace gasworks::client {

bool changes_scoreboard(const msg::Update& update) {
  return !update.players().empty() || !update.removed_players().empty() ||
         !update.team_scores().empty() || update.has_result();
}

void show_scoreboard(const wire::WorldView& view, State& state) {
  state.players.clear();
  for (const auto& [entity, player] : view.players) {
    state.players.push_back(
        {entity, player.display_name(), player.team(), player.score(), player.connected()});
  }
  state.team_scores = view.team_scores;
  if (!view.result) return;
  state.result = {std::string(msg::word_for(view.result->reason())), view.result->winning_team(),
                  view.result->winner()};
}

}  // namespace gasworks::client
