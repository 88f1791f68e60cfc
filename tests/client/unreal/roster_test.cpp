// What an engine is asked to do for each update, and in what order.
#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "GasworksRoster.h"

namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;

std::string told(int kind, gasworks_entity_id entity, gasworks_id id) {
  return "tell " + std::to_string(entity) + " kind " + std::to_string(kind) + " id " +
         std::to_string(id);
}

gasworks_event event(int kind, gasworks_entity_id entity, gasworks_id id, double value = 0) {
  return {.result = "", .kind = kind, .entity = entity, .id = id, .exact_value = value};
}

template <class Element>
std::vector<const Element*> pointers_to(const std::vector<Element>& list) {
  std::vector<const Element*> pointers;
  pointers.reserve(list.size());
  for (const Element& element : list) pointers.push_back(&element);
  return pointers;
}

struct RecordingStage : Gasworks::IStage {
  void Spawn(const gasworks_entity& entity, bool own) override {
    calls.push_back((own ? "spawn own " : "spawn ") + std::to_string(entity.id));
  }
  void Place(const gasworks_entity& entity, gasworks_vector moving) override {
    calls.push_back("place " + std::to_string(entity.id));
    velocity = moving;
  }
  void Tell(const gasworks_event& happened, double old_value) override {
    calls.push_back(told(happened.kind, happened.entity, happened.id));
    old_values.push_back(old_value);
  }
  void Reshape(const gasworks_entity& entity) override { look("reshape", entity); }
  void Equip(const gasworks_entity& entity) override { look("equip", entity); }
  void look(const std::string& what, const gasworks_entity& entity) {
    looks.push_back(what + " " + std::to_string(entity.id) + " after " +
                    std::to_string(calls.size()));
  }
  void Destroy(gasworks_entity_id entity) override {
    calls.push_back("destroy " + std::to_string(entity));
  }

  std::vector<std::string> calls;
  std::vector<double> old_values;
  // Each with how many of `calls` came before it.
  std::vector<std::string> looks;
  gasworks_vector velocity{};
};

struct UnrealRoster : ::testing::Test {
  std::vector<std::string> show(const std::vector<gasworks_entity>& entities,
                                const std::vector<gasworks_event>& events = {},
                                float seconds = 0.5F) {
    roster.Show(pointers_to(entities), pointers_to(events), self, seconds, stage);
    return std::exchange(stage.calls, {});
  }
  std::vector<std::string> clear() {
    roster.Clear(stage);
    return std::exchange(stage.calls, {});
  }

  Gasworks::FRoster roster;
  RecordingStage stage;
  gasworks_entity_id self = 7;
};

TEST_F(UnrealRoster, EveryActorIsSpawnedAndPlacedBeforeAnyEvent) {
  EXPECT_THAT(show({{.id = 7}, {.id = 2}}, {event(GASWORKS_EVENT_CUE_EXECUTED, 7, 4)}),
              ElementsAre("spawn own 7", "spawn 2", "place 7", "place 2",
                          told(GASWORKS_EVENT_CUE_EXECUTED, 7, 4)));
  EXPECT_THAT(show({{.id = 7}, {.id = 2}}), ElementsAre("place 7", "place 2"));
}

TEST_F(UnrealRoster, ASpectatorOwnsNoActor) {
  self = 0;
  EXPECT_THAT(show({{.id = 7}}), ElementsAre("spawn 7", "place 7"));
}

TEST_F(UnrealRoster, ABodyAndAnItemAreToldAfterTheFirstEventsAndThenWhenTheyChange) {
  gasworks_entity pawn{.id = 1, .half_height = 88, .item = GASWORKS_NO_ID};
  show({pawn}, {event(GASWORKS_EVENT_ENTITY_ADDED, 1, 0)});
  pawn.position.x = 100;
  show({pawn});
  EXPECT_THAT(std::exchange(stage.looks, {}), ElementsAre("reshape 1 after 3"));
  pawn.half_height = 50;
  pawn.item = 0;
  show({pawn});
  show({pawn});
  EXPECT_THAT(stage.looks, ElementsAre("reshape 1 after 1", "equip 1 after 1"));
}

TEST_F(UnrealRoster, AnOldValueIsNotRounded) {
  show({{.id = 1}}, {event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 1, 0, 16'777'217),
                     event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 1, 0, 0)});
  EXPECT_THAT(stage.old_values, ElementsAre(16'777'217, 16'777'217));
}

TEST_F(UnrealRoster, AnActorHearsItsLastEventsBeforeItIsDestroyed) {
  show({{.id = 1}, {.id = 2}});
  EXPECT_THAT(show({{.id = 1}},
                   {event(GASWORKS_EVENT_ENTITY_REMOVED, 2, 0), event(GASWORKS_EVENT_KILL, 2, 0)}),
              ElementsAre("place 1", told(GASWORKS_EVENT_ENTITY_REMOVED, 2, 0),
                          told(GASWORKS_EVENT_KILL, 2, 0), "destroy 2"));
}

TEST_F(UnrealRoster, AnEntityThatComesBackIsSpawnedAfresh) {
  show({{.id = 1}, {.id = 2}}, {event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 2, 0, 100)});
  show({{.id = 1}});
  EXPECT_THAT(
      show({{.id = 1}, {.id = 2, .position = {900, 0, 0}}},
           {event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 2, 0, 40)}),
      ElementsAre("spawn 2", "place 1", "place 2", told(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 2, 0)));
  EXPECT_THAT(stage.velocity, FieldsAre(0, 0, 0));
  EXPECT_THAT(stage.old_values, ElementsAre(100, 40));
}

TEST_F(UnrealRoster, AnAttributeComesWithItsOwnOldValue) {
  show({{.id = 1}, {.id = 2}}, {event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 1, 0, 100),
                                event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 1, 1, 50),
                                event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 2, 0, 30)});
  show({{.id = 1}, {.id = 2}}, {event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 1, 0, 75)});
  show({{.id = 1}, {.id = 2}}, {event(GASWORKS_EVENT_ATTRIBUTE_CHANGED, 1, 0, 10)});
  EXPECT_THAT(stage.old_values, ElementsAre(100, 50, 30, 100, 75));
}

TEST_F(UnrealRoster, AnEventOfAnUnseenEntityIsToldAndLeavesNothingBehind) {
  EXPECT_THAT(show({}, {event(GASWORKS_EVENT_CUE_ADDED, 9, 4)}),
              ElementsAre(told(GASWORKS_EVENT_CUE_ADDED, 9, 4)));
  EXPECT_THAT(clear(), IsEmpty());
}

TEST_F(UnrealRoster, VelocityIsTheLastFramesAndZeroWhenNoTimePassed) {
  show({{.id = 1, .position = {100, 0, 88}}});
  show({{.id = 1, .position = {400, -50, 98}}});
  EXPECT_THAT(stage.velocity, FieldsAre(600, -100, 20));
  show({{.id = 1, .position = {500, -50, 98}}}, {}, 0);
  EXPECT_THAT(stage.velocity, FieldsAre(0, 0, 0));
}

TEST_F(UnrealRoster, ClosingStopsOnlyWhatIsStillPlaying) {
  show({{.id = 1}, {.id = 2}},
       {event(GASWORKS_EVENT_CUE_ADDED, 1, 4), event(GASWORKS_EVENT_CUE_ADDED, 1, 5),
        event(GASWORKS_EVENT_CUE_REMOVED, 1, 4), event(GASWORKS_EVENT_MONTAGE_STARTED, 1, 3),
        event(GASWORKS_EVENT_MONTAGE_STARTED, 2, 3), event(GASWORKS_EVENT_MONTAGE_STOPPED, 2, 3)});
  EXPECT_THAT(clear(),
              ElementsAre(told(GASWORKS_EVENT_CUE_REMOVED, 1, 5),
                          told(GASWORKS_EVENT_MONTAGE_STOPPED, 1, 3), "destroy 1", "destroy 2"));
  EXPECT_THAT(clear(), IsEmpty());
}

}  // namespace
