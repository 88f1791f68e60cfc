// The key `curves` (rule E17).
#include <algorithm>
#include <memory>

#include "content/sections/section.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

Slot as_curve_keys(std::vector<sim::CurveKey>& keys) {
  Slot map = as_map<double>([](double& y) { return as_number(y); },
                            [&keys](double y, const Node& key, Draft& draft) {
                              if (const auto x = read_number(key, draft.diagnostics)) {
                                keys.push_back({*x, y});
                              }
                            });
  map.form = [form = map.form] { return bounded(form(), {.min = 1}); };
  return then(std::move(map), [&keys](const Node& node, Draft& draft) {
    std::sort(keys.begin(), keys.end(), [](const auto& a, const auto& b) { return a.x < b.x; });
    if (const auto twice = std::ranges::adjacent_find(keys, {}, &sim::CurveKey::x);
        twice != keys.end()) {
      draft.diagnostics.error(node.location, "the curve has two keys at " + number_text(twice->x));
    } else if (node.is_null() || (node.is_map() && node.entries.empty())) {
      draft.diagnostics.error(node.location, "a curve needs a key, as in {1: 10, 5: 50}");
    }
  });
}

// A cubic curve is flat at its ends, and between them runs parallel to a key's two neighbours.
void shape_keys(std::vector<sim::CurveKey>& keys, sim::Interpolation interpolation) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    keys[i].interpolation = interpolation;
    if (interpolation != sim::Interpolation::kCubic || i == 0 || i + 1 == keys.size()) continue;
    const double slope = (keys[i + 1].y - keys[i - 1].y) / (keys[i + 1].x - keys[i - 1].x);
    keys[i].arrive_tangent = keys[i].leave_tangent = slope;
  }
}

Slot as_shaped_curve(sim::Curve& curve) {
  const auto interpolation = std::make_shared<sim::Interpolation>();
  Slot record = as_record({
      {"keys", as_curve_keys(curve.keys), "Each x with its value.", Need::kRequired},
      {"interpolation", as_choice(*interpolation, {"linear", "constant", "cubic"}),
       "How it goes from key to key. Default: linear."},
      {"before", as_choice(curve.before, {"flat", "linear"}),
       "How it goes on before the first key. Default: flat."},
      {"after", as_choice(curve.after, {"flat", "linear"}),
       "How it goes on after the last key. Default: flat."},
  });
  return then(std::move(record), [&curve, interpolation](const Node&, Draft&) {
    shape_keys(curve.keys, *interpolation);
  });
}

Slot as_curve(sim::Curve& curve) {
  return as_either([](const Node& node) { return node.find("keys") != nullptr; },
                   as_shaped_curve(curve), as_curve_keys(curve.keys));
}

}  // namespace

Section curves_section() {
  return definitions<sim::Curve>(
      "curves", "Values by level, or by anything else.", &Draft::curves,
      [](Draft & draft) -> auto& { return draft.pack.curves; }, as_curve);
}

}  // namespace gasworks::content
