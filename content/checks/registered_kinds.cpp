// Asks each step and targeting what it makes of its own arguments.
#include "content/checks/checks.h"

namespace gasworks::content {
namespace {

void ask_kind(const std::string& kind, const sim::Configurable& configurable, const Origin& origin,
              Draft& draft) {
  if (!origin.whole) return;
  if (const std::string problem = configurable.check(draft.pack); !problem.empty()) {
    draft.diagnostics.add({Severity::kError, origin.location, origin.owner, kind + ": " + problem});
  }
}

}  // namespace

void check_steps_and_targetings(Draft& draft) {
  // An unknown name went unreported, and has left an empty id in a step that seems whole.
  if (!draft.words.complete() || !draft.tags.complete()) return;
  const sim::Pack& pack = draft.pack;
  for (std::size_t i = 0; i < pack.steps.size(); ++i) {
    ask_kind(pack.steps[i].kind, *pack.steps[i].step, draft.step_origins[i], draft);
  }
  for (std::size_t i = 0; i < pack.targetings.size(); ++i) {
    ask_kind(pack.targetings[i].kind, *pack.targetings[i].targeting, draft.targeting_origins[i],
             draft);
  }
}

}  // namespace gasworks::content
