// The step `log`.
#include <string>

#include "sim/builtins/common/builtin_step.h"
#include "sim/pack/precision.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class LogStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("text", &text_, "What it says.").required().shorthand();
    parameters.add("value", &value_, "A formula, whose value follows the text.");
  }

  std::string check(const Pack& /*pack*/) const override {
    return text_.size() > kLongestText
               ? "its text is longer than " + std::to_string(kLongestText) + " bytes"
               : "";
  }

  bool acts() const override { return false; }

  Flow run(AbilityContext& ability) const override {
    if (!ability.sim().is_authority()) return Flow::next();
    const std::string value = value_.given ? " " + value_text(ability.evaluate(value_)) : "";
    ability.sim().report(Logged{ability.owner().id, ability.ability_id(), text_ + value});
    return Flow::next();
  }

 private:
  static constexpr std::size_t kLongestText = 256;

  std::string text_;
  Formula value_;
};

}  // namespace

void register_log_step(Registry& registry) {
  registry.add_step<LogStep>("log",
                             "Writes a line to the server's log, and to a scenario's timeline.");
}

}  // namespace gasworks::sim
