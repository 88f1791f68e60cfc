#include "server/replay/recording.h"

#include <utility>

#include "server/replay/records.h"
#include "wire/proto_writer.h"

namespace gasworks::replay {
namespace {

class Recording final : public match::Recorder {
 public:
  Recording(const match::MatchOptions& options, std::string_view level, const Bytes& pack,
            Sink sink)
      : sink_(std::move(sink)), tick_rate_(options.tick_rate) {
    encode_options(options, *record_.mutable_header());
    record_.mutable_header()->set_level(std::string(level));
    // Two encoded records, joined, read as one that has the fields of both.
    pending_ = std::string(kSignature) + std::to_string(kFormatVersion) + "\n";
    wire::append_varint(pending_, record_.ByteSizeLong() + pack->size());
    record_.AppendToString(&pending_);
    record_.Clear();
    flush();
    sink_(pack);
  }
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  // A match that met a fault has no last tick, and what led to the fault is worth the most.
  ~Recording() override { flush(); }

  void on_join(const v1::Join& join, const store::Profile& profile, bool stale,
               std::optional<match::ConnectionId> connection) override {
    v1::ReplayJoin& entry = *record_.mutable_join();
    *entry.mutable_join() = join;
    entry.mutable_join()->clear_token();
    encode_grants(profile.grants, stale, *entry.mutable_grants());
    encode_player_state(profile.state, entry);
    append_for(connection.value_or(match::ConnectionId{}));
  }

  void on_grants(std::string_view player_id, const store::GrantList& grants, bool stale) override {
    encode_grants(grants, stale, *record_.mutable_grants());
    append_for(player_id);
  }

  void on_request(match::ConnectionId connection, const v1::PlayRequest& request) override {
    *record_.mutable_request() = request;
    // A second Join is refused whatever it holds, and it may hold a token.
    if (request.has_join()) record_.mutable_request()->mutable_join()->Clear();
    append_for(connection);
  }

  void on_disconnect(match::ConnectionId connection) override {
    record_.set_disconnect(true);
    append_for(connection);
  }

  void on_effect(std::string_view player_id, const match::EffectRequest& request) override {
    encode_effect(request, *record_.mutable_effect());
    append_for(player_id);
  }

  void on_event(std::string_view player_id, std::string_view tag, float magnitude) override {
    record_.mutable_event()->set_name(std::string(tag));
    record_.mutable_event()->set_value(magnitude);
    append_for(player_id);
  }

  void on_kick(std::string_view player_id, v1::CloseReason reason) override {
    record_.set_kick(reason);
    append_for(player_id);
  }

  void on_draining(std::chrono::milliseconds time_left) override {
    record_.set_draining_ms(time_left.count());
    append();
  }

  void on_end(v1::EndReason reason) override {
    record_.set_end(reason);
    append();
  }

  void on_tick(std::uint64_t state_hash, bool is_last) override {
    record_.set_tick(state_hash);
    append();
    if (is_last) {
      record_.set_finished(true);
      append();
    }
    if (is_last || ++ticks_ % tick_rate_ == 0) flush();
  }

 private:
  void append_for(match::ConnectionId connection) {
    record_.set_connection(static_cast<std::uint64_t>(connection));
    append();
  }

  void append_for(std::string_view player_id) {
    record_.set_player_id(std::string(player_id));
    append();
  }

  void append() {
    wire::append_varint(pending_, record_.ByteSizeLong());
    record_.AppendToString(&pending_);
    record_.Clear();
  }

  void flush() {
    if (!pending_.empty()) sink_(std::make_shared<const std::string>(std::exchange(pending_, {})));
  }

  Sink sink_;
  std::int64_t tick_rate_;
  std::int64_t ticks_ = 0;
  v1::ReplayRecord record_;
  std::string pending_;
};

}  // namespace

Bytes encode_pack(const content::PackSources& sources) {
  v1::ReplayRecord record;
  encode_sources(sources, *record.mutable_header());
  return std::make_shared<const std::string>(record.SerializeAsString());
}

std::shared_ptr<match::Recorder> start_recording(const match::MatchOptions& options,
                                                 std::string_view level, const Bytes& pack,
                                                 Sink sink) {
  return std::make_shared<Recording>(options, level, pack, std::move(sink));
}

}  // namespace gasworks::replay
