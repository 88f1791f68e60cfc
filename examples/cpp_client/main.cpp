// A whole predicting client for examples/arena. It hunts the nearest enemy until it has a kill.
//
//   gasworks_example_client [HOST:PORT]
#include <chrono>
#include <cmath>
#include <iostream>
#include <thread>

#include "client/cpp/client.h"
#include "client/cpp/grpc_transport.h"

namespace {

using namespace gasworks::client;

const Entity* nearest_enemy(const Client& client) {
  const Entity& self = client.state().self;
  const Entity* nearest = nullptr;
  float least = INFINITY;
  for (const Entity& other : client.state().entities) {
    const bool is_enemy = other.team == 0 || other.team != self.team;
    if (other.kind != EntityKind::kActor || !is_enemy || client.has_tag(other, "State.Dead")) {
      continue;
    }
    const float distance =
        std::hypot(other.position.x - self.position.x, other.position.y - self.position.y);
    if (distance >= least) continue;
    nearest = &other;
    least = distance;
  }
  return nearest;
}

// A real game reads its mouse and keys here. Aim at what is drawn: the server allows for the lag.
void steer(Client& client) {
  const Entity* enemy = nearest_enemy(client);
  if (enemy == nullptr) return client.set_move(0, 0);

  const Entity& self = client.state().self;
  Vector eyes = self.position;
  eyes.z += client.content().pawn_shapes[self.pawn].eye_height;
  client.set_aim(aim_between(eyes, enemy->position));
  client.set_move((enemy->position.x - eyes.x) / 1000, (enemy->position.y - eyes.y) / 1000);
}

// A real game plays sounds and animations here. It is told of each just once.
void present(const Client& client, const Event& event) {
  const Content& content = client.content();
  switch (event.kind) {
    case EventKind::kCueExecuted:
      std::cout << "play " << content.tags[event.id] << " on " << event.entity << '\n';
      break;
    case EventKind::kCueUndone:
      std::cout << "take back " << content.tags[event.id] << '\n';
      break;
    case EventKind::kAttributeChanged:
      if (content.attributes[event.id] != "Health") break;
      std::cout << event.entity << " has " << event.value << " health\n";
      break;
    case EventKind::kTargetDataJudged:
      std::cout << "the server finds " << content.abilities[event.id] << ' ' << event.result
                << '\n';
      break;
    case EventKind::kKill:
      std::cout << event.other << " killed " << event.entity << '\n';
      break;
    default:
      break;
  }
}

}  // namespace

int main(int argc, char** argv) {
  GrpcOptions server;
  if (argc > 1) server.address = argv[1];
  Options options;
  options.display_name = "Example";
  options.network.latency = std::chrono::milliseconds(100);  // To feel what a distant player does.
  Client client(make_grpc_transport(server), options);

  bool firing = false;
  while (client.status() != Status::kClosed) {
    if (client.status() == Status::kPlaying) {
      steer(client);
      if (!firing) firing = client.press("Input.Attack");
    }
    for (const Event& event : client.update()) {
      present(client, event);
      if (event.kind == EventKind::kKill && event.other == client.state().self.id) client.leave();
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(16));  // A real game draws state() here.
  }

  std::cout << client.stats().ticks_predicted << " ticks predicted, " << client.stats().corrections
            << " corrected; " << client.closure().message << '\n';
  return client.closure().reason == "left" ? 0 : 1;
}
