// Everything that the client is told of rather than predicts, interpolated for display.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/cpp/session/content_cache.h"
#include "client/cpp/state.h"
#include "client/cpp/view/refill.h"
#include "client/cpp/view/view_clock.h"
#include "wire/world_view.h"

namespace gasworks::client {

// Positions, comings and goings are those of the view time. Attributes, tags, cues and montages are
// the newest known, as they are when the server judges a claim (rule D7).
class RemoteWorld {
 public:
  RemoteWorld(const msg::Welcome& welcome, ContentCache::Entry content);

  [[nodiscard]] wire::Problem apply(const msg::Update& update, Duration now);
  void advance(Duration now) { clock_.advance(now); }
  void keep_up_with(sim::Time time) { clock_.keep_up_with(time); }

  const wire::WorldView& reported() const { return view_; }
  sim::Time view_time() const { return clock_.time(); }
  sim::Time newest_time() const { return clock_.newest(); }
  Duration jitter() const { return clock_.jitter(); }
  // Since `advance`, the view has fallen further behind than the server would rewind.
  bool view_is_stale() const { return clock_.time() < clock_.earliest(); }

  // In order of id.
  void show_others(Refill<Entity>& entities) const;
  void show_entity(EntityId id, Entity& entity) const;

 private:
  struct Sample {
    sim::Time time;
    wire::Pose pose;
    // It appeared or teleported here.
    bool placed = false;
    // It goes with the position, as it does when the server rewinds.
    bool crouched = false;
  };
  struct Track {
    // Oldest first, and never empty.
    std::vector<Sample> samples;
    // How it last was, while it is shown for a moment after the update that removed it.
    std::optional<wire::EntityView> departed;
    // How it was before it last teleported or respawned, which is how it is shown until the view
    // gets there. Otherwise a corpse would look alive, and draw shots, for the view's delay.
    std::optional<wire::EntityView> before_placing;
    sim::Time placed_at{};
  };

  void record_samples(bool some_are_pending);
  const wire::EntityView& view_of(EntityId id, const Track& track) const;
  void show_track(EntityId id, const Track& track, Entity& entity) const;

  ContentCache::Entry content_;
  int tick_rate_;
  EntityId self_;
  wire::WorldView view_;
  ViewClock clock_;
  std::map<EntityId, Track> tracks_;
};

}  // namespace gasworks::client
