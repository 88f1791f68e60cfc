// One function for each method of the Admin service. They block, and throw Failure.
#pragma once

#include <atomic>
#include <functional>

#include "gasworks/v1/admin.pb.h"
#include "server/admin/call.h"

namespace gasworks::admin {

// In profile_calls.cpp.
v1::GrantAbilityResponse serve(const Call& call, const v1::GrantAbilityRequest& request);
v1::SendGiftResponse serve(const Call& call, const v1::SendGiftRequest& request);
v1::RevokeAbilityResponse serve(const Call& call, const v1::RevokeAbilityRequest& request);
v1::GetProfileResponse serve(const Call& call, const v1::GetProfileRequest& request);
v1::ListAuditEntriesResponse serve(const Call& call, const v1::ListAuditEntriesRequest& request);
v1::ListResultsResponse serve(const Call& call, const v1::ListResultsRequest& request);

// In match_calls.cpp.
v1::CreateMatchResponse serve(const Call& call, const v1::CreateMatchRequest& request);
v1::ListMatchesResponse serve(const Call& call, const v1::ListMatchesRequest& request);
v1::EndMatchResponse serve(const Call& call, const v1::EndMatchRequest& request);
v1::ListPlayersResponse serve(const Call& call, const v1::ListPlayersRequest& request);
v1::ReloadPackResponse serve(const Call& call, const v1::ReloadPackRequest& request);

// In player_calls.cpp.
v1::InspectPlayerResponse serve(const Call& call, const v1::InspectPlayerRequest& request);
v1::KickPlayerResponse serve(const Call& call, const v1::KickPlayerRequest& request);
v1::ApplyEffectResponse serve(const Call& call, const v1::ApplyEffectRequest& request);
v1::SendEventResponse serve(const Call& call, const v1::SendEventRequest& request);

// In event_stream.cpp. Runs until `write` fails, or `ending` is set and every event is written.
void stream_events(const Call& call, const v1::WatchEventsRequest& request,
                   const std::atomic<bool>& ending,
                   const std::function<bool(const v1::WatchEventsResponse&)>& write);

}  // namespace gasworks::admin
