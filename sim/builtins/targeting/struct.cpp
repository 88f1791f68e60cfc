// `struct`: typed, bounded fields that the player fills in, read by formulas as `data.name`.

#include <algorithm>
#include <cmath>

#include "sim/pack/pack.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/query.h"

namespace gasworks::sim {
namespace {

bool field_allows(const StructField& field, double value) {
  if (field.type == StructField::Type::kBool) return value == 0 || value == 1;
  if (field.type == StructField::Type::kInt && value != std::floor(value)) return false;
  return value >= field.min && value <= field.max;
}

// The allowed value that is nearest to zero.
double resting_value(const StructField& field) {
  if (field.type == StructField::Type::kBool) return 0;
  const double value = std::max(field.min, std::min(0.0, field.max));
  if (field.type == StructField::Type::kFloat) return value;
  return value > 0 ? std::ceil(value) : std::floor(value);
}

class StructTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("fields", &fields_, "Each field's type and bounds.").required();
  }

  std::string check(const Pack& pack) const override {
    for (const StructField& field : fields_) {
      if (field_allows(field, resting_value(field))) continue;
      return "no value is within the bounds of the field \"" + pack[field.name].name + "\"";
    }
    return {};
  }

  TargetDataKind gives() const override { return TargetDataKind::kStruct; }

  TargetData find(const TargetQuery& /*query*/) const override {
    TargetData data{.kind = gives()};
    for (const StructField& field : fields_)
      data.fields.push_back({field.name, resting_value(field)});
    return data;
  }

  // Each field must be there once, and nothing else.
  Judgement judge(const TargetQuery& /*query*/, const TargetData& claim) const override {
    if (claim.fields.size() != fields_.size()) return {TargetDataResult::kMismatch};
    Judgement judgement{.data = {.kind = gives()}};
    for (const StructField& field : fields_) {
      const NamedValue* given = find_by(claim.fields, &NamedValue::name, field.name);
      if (given == nullptr || !field_allows(field, given->value)) {
        return {TargetDataResult::kMismatch};
      }
      judgement.data.fields.push_back(*given);
    }
    return judgement;
  }

 private:
  std::vector<StructField> fields_;
};

}  // namespace

void register_struct_targeting(Registry& registry) {
  registry.add_targeting<StructTargeting>("struct",
                                          "Typed, bounded fields that the player fills in.");
}

}  // namespace gasworks::sim
