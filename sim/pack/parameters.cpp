#include "sim/pack/parameters.h"

namespace gasworks::sim {

Parameter& Parameters::add(std::string_view key, Parameter::Value value,
                           std::string_view description) {
  return all_.emplace_back(Parameter{key, value, description});
}

Parameters parameters_of(Configurable& configurable) {
  Parameters parameters;
  configurable.describe(parameters);
  return parameters;
}

}  // namespace gasworks::sim
