// Which actor a cue's end destroys.
#include <gmock/gmock.h>

#include <memory>

#include "GasworksCueLedger.h"

namespace {

struct WeakActor {
  bool IsValid() const { return !actor.expired(); }
  int number() const { return IsValid() ? *actor.lock() : 0; }

  std::weak_ptr<int> actor;
};

gasworks_event cue(int kind, gasworks_entity_id entity = 1, gasworks_id tag = 4) {
  return {.kind = kind, .entity = entity, .id = tag};
}

TEST(UnrealCueLedger, AnEndTakesTheLatestOfItsOwnKindEntityAndTag) {
  const auto first = std::make_shared<int>(1);
  const auto second = std::make_shared<int>(2);
  const auto other = std::make_shared<int>(3);
  Gasworks::TCueLedger<WeakActor> ledger;
  ledger.Started(cue(GASWORKS_EVENT_CUE_EXECUTED), {first});
  ledger.Started(cue(GASWORKS_EVENT_CUE_EXECUTED), {second});
  ledger.Started(cue(GASWORKS_EVENT_CUE_ADDED), {other});
  ledger.Started(cue(GASWORKS_EVENT_CUE_EXECUTED, 2), {other});
  ledger.Started(cue(GASWORKS_EVENT_CUE_EXECUTED, 1, 5), {other});
  for (const int wanted : {2, 1, 0}) {
    EXPECT_EQ(ledger.Ended(cue(GASWORKS_EVENT_CUE_UNDONE)).number(), wanted);
  }
  EXPECT_EQ(ledger.Ended(cue(GASWORKS_EVENT_CUE_REMOVED)).number(), 3);
}

TEST(UnrealCueLedger, CuesThatHaveRunOutAreForgotten) {
  const auto lasting = std::make_shared<int>(1);
  Gasworks::TCueLedger<WeakActor> ledger;
  ledger.Started(cue(GASWORKS_EVENT_CUE_EXECUTED), {lasting});
  ledger.Started(cue(GASWORKS_EVENT_CUE_EXECUTED), {std::make_shared<int>(2)});
  ledger.Started(cue(GASWORKS_EVENT_CUE_ADDED), {lasting});
  EXPECT_EQ(ledger.Ended(cue(GASWORKS_EVENT_CUE_UNDONE)).number(), 1);
}

}  // namespace
