// A player that plays through the C ABI alone.
#pragma once

#include <gasworks.h>

#include <fstream>
#include <memory>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/server/test_server.h"

namespace gasworks::test {

template <class Element>
std::vector<Element> list_of(const Element* const* (*get)(gasworks_client*, uint32_t*),
                             gasworks_client* client) {
  uint32_t count = 0;
  const Element* const* pointers = get(client, &count);
  std::vector<Element> list;
  for (const Element* element : std::span(pointers, count)) list.push_back(*element);
  return list;
}

inline std::string text_of_file(const std::string& path) {
  return (std::stringstream() << std::ifstream(path).rdbuf()).str();
}

class CPlayer {
 public:
  explicit CPlayer(const std::string& address, const std::string& root_certificates = {}) {
    gasworks_options options{.size = sizeof options,
                             .address = address.c_str(),
                             .root_certificates = root_certificates.c_str(),
                             .display_name = "<b>Zoë</b>",
                             .timeout = 60};
    client_.reset(gasworks_connect(&options));
  }

  gasworks_client* get() const { return client_.get(); }

  [[nodiscard]] bool plays_until(const std::function<bool()>& condition) {
    return eventually([&] {
      status = gasworks_update(get());
      for (const gasworks_event& event : list_of(gasworks_get_events, get()))
        events.push_back(event);
      return condition();
    });
  }

  // The result of the first event of this kind, once there has been one.
  std::string awaits(int32_t kind) {
    const auto find = [&] {
      return std::find_if(events.begin(), events.end(),
                          [kind](const gasworks_event& event) { return event.kind == kind; });
    };
    return plays_until([&] { return find() != events.end(); }) ? find()->result : "never";
  }

  gasworks_entity entity(std::size_t index) const {
    return list_of(gasworks_get_entities, get())[index];
  }

  float attribute(std::size_t entity_index, const char* name) const {
    float value = -1;
    gasworks_get_attribute(get(), entity(entity_index).id, name, &value);
    return value;
  }

  int32_t status = GASWORKS_STATUS_JOINING;
  std::vector<gasworks_event> events;

 private:
  std::unique_ptr<gasworks_client, decltype(&gasworks_destroy)> client_{nullptr, gasworks_destroy};
};

}  // namespace gasworks::test
