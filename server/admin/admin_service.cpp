// Lets a call in, hands it to the function that serves it, and makes a status of what that throws.
#include "server/admin/admin_service.h"

#include <atomic>
#include <mutex>

#include "gasworks/v1/admin.grpc.pb.h"
#include "server/admin/calls.h"
#include "server/admin/credential.h"

namespace gasworks::admin {
namespace {

// Together under the port's number of threads, so that health checks are still answered.
constexpr int kMaxOpenCalls = 80;
constexpr int kMaxOpenStreams = 32;
// A status travels in a header, escaped, and clients accept 8 kB of those.
constexpr std::size_t kMaxStatusBytes = 2400;

grpc::Status to_status(grpc::StatusCode code, std::string text) {
  if (text.size() > kMaxStatusBytes) {
    text.resize(text.find_last_of("\n ", kMaxStatusBytes) + 1);
    text += "[cut short]";
  }
  return {code, text};
}

std::string_view authorization_of(const grpc::ServerContext& context) {
  const auto entry = context.client_metadata().find("authorization");
  if (entry == context.client_metadata().end()) return {};
  return {entry->second.data(), entry->second.size()};
}

// One of a limited number, held for the length of a call.
class Place {
 public:
  explicit Place(std::atomic<int>& free) : free_(free) {
    if (--free_ >= 0) return;
    ++free_;
    throw Failure(grpc::UNAVAILABLE, "too many admin calls are open; try again");
  }
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;
  ~Place() { ++free_; }

 private:
  std::atomic<int>& free_;
};

}  // namespace

class AdminService::Methods final : public v1::Admin::Service {
 public:
  Methods(Backend backend, std::vector<std::string> tokens, OnOperator on_operator)
      : backend_(std::move(backend)),
        tokens_(std::move(tokens)),
        on_operator_(std::move(on_operator)) {}

#define GASWORKS_UNARY_METHOD(Name)                                                 \
  grpc::Status Name(grpc::ServerContext* context, const v1::Name##Request* request, \
                    v1::Name##Response* response) override {                        \
    return admit(*context, free_calls_,                                             \
                 [&](const Call& call) { *response = serve(call, *request); });     \
  }
  GASWORKS_UNARY_METHOD(GrantAbility)
  GASWORKS_UNARY_METHOD(RevokeAbility)
  GASWORKS_UNARY_METHOD(SendGift)
  GASWORKS_UNARY_METHOD(GetProfile)
  GASWORKS_UNARY_METHOD(ListAuditEntries)
  GASWORKS_UNARY_METHOD(ListResults)
  GASWORKS_UNARY_METHOD(CreateMatch)
  GASWORKS_UNARY_METHOD(ListMatches)
  GASWORKS_UNARY_METHOD(EndMatch)
  GASWORKS_UNARY_METHOD(ListPlayers)
  GASWORKS_UNARY_METHOD(InspectPlayer)
  GASWORKS_UNARY_METHOD(KickPlayer)
  GASWORKS_UNARY_METHOD(ApplyEffect)
  GASWORKS_UNARY_METHOD(SendEvent)
#undef GASWORKS_UNARY_METHOD

  grpc::Status ReloadPack(grpc::ServerContext* context, const v1::ReloadPackRequest* request,
                          v1::ReloadPackResponse* response) override {
    return admit(*context, free_calls_, [&](const Call& call) {
      const std::lock_guard one_at_a_time(reloading_);  // So that the last to read is the last set.
      *response = serve(call, *request);
    });
  }

  grpc::Status WatchEvents(grpc::ServerContext* context, const v1::WatchEventsRequest* request,
                           grpc::ServerWriter<v1::WatchEventsResponse>* stream) override {
    return admit(*context, free_streams_, [&](const Call& call) {
      stream_events(call, *request, ending_,
                    [&](const v1::WatchEventsResponse& events) { return stream->Write(events); });
    });
  }

  void end_streams() { ending_ = true; }

 private:
  grpc::Status admit(grpc::ServerContext& context, std::atomic<int>& free_places,
                     const std::function<void(const Call&)>& work) {
    try {
      check_credential(tokens_, authorization_of(context));
      on_operator_(context.peer());
      const Place place(free_places);
      work({backend_, context.peer(), [&] { return context.IsCancelled(); }});
      return grpc::Status::OK;
    } catch (const Failure& failure) {
      return to_status(failure.code(), failure.what());
    } catch (const std::exception& error) {
      backend_.log.error(std::string("an admin call failed: ") + error.what());
      return to_status(grpc::INTERNAL, error.what());
    }
  }

  const Backend backend_;
  const std::vector<std::string> tokens_;
  const OnOperator on_operator_;
  std::atomic<int> free_calls_ = kMaxOpenCalls;
  std::atomic<int> free_streams_ = kMaxOpenStreams;
  std::atomic<bool> ending_ = false;
  std::mutex reloading_;
};

AdminService::AdminService(Backend backend, std::vector<std::string> tokens, OnOperator on_operator)
    : methods_(std::make_unique<Methods>(std::move(backend), std::move(tokens),
                                         std::move(on_operator))) {}

AdminService::~AdminService() = default;

grpc::Service& AdminService::service() { return *methods_; }

void AdminService::end_streams() { methods_->end_streams(); }

}  // namespace gasworks::admin
