#include "sim/pack/targeting.h"

namespace gasworks::sim {

void Targeting::describe(Parameters& parameters) {
  parameters.add("from", &from, "A socket of the owner, at which the query begins.")
      .used_as(Use::kSocket);
  filter.describe(parameters);
}

}  // namespace gasworks::sim
