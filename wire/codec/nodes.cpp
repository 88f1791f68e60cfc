// Steps and targetings cross the wire as their registered name and the parameters that they
// describe.
#include <variant>

#include "sim/core/assert.h"
#include "sim/pack/parameters.h"
#include "sim/pack/registry.h"
#include "wire/checker.h"
#include "wire/codec/reader.h"
#include "wire/codec/writer.h"

namespace gasworks::wire {
namespace {

void write_parameters(Writer& out, sim::Configurable& configurable) {
  const sim::Parameters parameters = sim::parameters_of(configurable);
  out.write(static_cast<std::uint32_t>(parameters.all().size()));
  for (const sim::Parameter& parameter : parameters.all()) {
    std::visit(
        [&out]<class Value>(Value value) {
          if constexpr (std::is_same_v<Value, sim::Choice>) {
            out.write(*value.index);
          } else {
            out.write(*value);
          }
        },
        parameter.value);
  }
}

}  // namespace

void Writer::write(const sim::StepNode& node) {
  write(node.kind);
  write(node.next);
  write_parameters(*this, *node.step);
}

void Writer::write(const sim::TargetingNode& node) {
  write(node.kind);
  write_parameters(*this, *node.targeting);
}

void Reader::read(sim::StepNode& node) {
  GASWORKS_ASSERT(registry_ != nullptr);
  read(node.kind);
  read(node.next);
  const sim::StepKind* kind = registry_->find_step(node.kind);
  if (kind == nullptr) return fail("this client has no step " + in_quotes(node.kind));
  node.step = kind->make();
  read_parameters(*node.step);
}

void Reader::read(sim::TargetingNode& node) {
  GASWORKS_ASSERT(registry_ != nullptr);
  read(node.kind);
  const sim::TargetingKind* kind = registry_->find_targeting(node.kind);
  if (kind == nullptr) return fail("this client has no targeting kind " + in_quotes(node.kind));
  node.targeting = kind->make();
  read_parameters(*node.targeting);
}

void Reader::read_parameters(sim::Configurable& configurable) {
  const sim::Parameters parameters = sim::parameters_of(configurable);
  std::uint32_t count = 0;
  read(count);
  if (count != parameters.all().size()) fail("a step has other parameters than this client's");
  for (const sim::Parameter& parameter : parameters.all()) {
    std::visit(
        [&]<class Value>(Value value) {
          if constexpr (std::is_same_v<Value, sim::Choice>) {
            *value.index = read_choice(value.words.size());
          } else {
            read(*value);
            if (!is_sound_parameter(*value, parameter.is_required)) {
              fail("the parameter " + in_quotes(parameter.key) + " lacks an id");
            }
          }
        },
        parameter.value);
  }
}

}  // namespace gasworks::wire
