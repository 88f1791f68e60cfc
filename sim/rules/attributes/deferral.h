// Puts off what follows from a periodic change of an attribute, for as long as nothing could tell.
//
// Hundreds of periods may change one attribute between two looks at what is derived from it. While
// a period runs, a change whose consequences are only more numbers is just noted, and they are
// worked out once: before a formula reads one of them, before anything but a period runs, and
// before the timers are done with. Any other change is followed through at once, as rule T3 has it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/ids.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

class Deferral {
 public:
  void reserve(std::size_t actors);

  bool is_allowed() const { return allowed_; }
  // The attribute's base is about to change. False if something would notice the delay.
  bool put_off(Simulation& sim, const Actor& actor, AttributeId attribute);

  void catch_up(Simulation& sim) {
    if (!notes_.empty()) work_off(sim);
  }
  void before_reading_current(Simulation& sim, ActorId actor, AttributeId attribute) {
    if (!notes_.empty() && is_stale(actor, attribute)) work_off(sim);
  }

 private:
  friend class MayDefer;
  friend class UpToDate;

  static constexpr std::uint32_t kNoNote = UINT32_MAX;

  // An attribute whose readers are known to be able to wait, once the survey of them is over.
  struct Note {
    ActorId actor;
    AttributeId attribute;
    std::uint32_t earlier_on_actor = kNoNote;
    bool surveying = true;
    bool base_changed = false;
    // Its current value may be wrong.
    bool stale = false;
  };

  std::uint32_t find(ActorId actor, AttributeId attribute) const;
  bool is_stale(ActorId actor, AttributeId attribute) const;
  // The attribute's note, or none if some reader of it, or of what they modify, cannot wait.
  std::uint32_t survey(Simulation& sim, const Actor& actor, AttributeId attribute, int depth);
  bool survey_readers_on(Simulation& sim, const Actor& holder, std::uint32_t read, int depth);
  void work_off(Simulation& sim);

  bool allowed_ = false;
  std::vector<Note> notes_;
  std::vector<Note> being_worked_off_;
  std::vector<std::uint32_t> latest_on_slot_;
};

// Around a period. With tracing, which reports each number as it comes about, nothing is put off.
class MayDefer {
 public:
  explicit MayDefer(Simulation& sim);
  MayDefer(const MayDefer&) = delete;
  MayDefer& operator=(const MayDefer&) = delete;
  ~MayDefer() { deferral_.allowed_ = false; }

 private:
  Deferral& deferral_;
};

// Around whatever a period sets off that could look at any value, or alter the readers.
class UpToDate {
 public:
  explicit UpToDate(Simulation& sim);
  UpToDate(const UpToDate&) = delete;
  UpToDate& operator=(const UpToDate&) = delete;
  ~UpToDate() { deferral_.allowed_ = was_allowed_; }

 private:
  Deferral& deferral_;
  bool was_allowed_;
};

}  // namespace gasworks::sim
