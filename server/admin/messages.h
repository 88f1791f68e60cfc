// The server's own values, as the admin API's messages.
#pragma once

#include "gasworks/v1/admin.pb.h"
#include "server/admin/event_feed.h"
#include "server/lobby/lobby.h"
#include "server/model/reports.h"
#include "server/model/results.h"
#include "server/store/requests.h"

namespace gasworks::admin {

v1::GetProfileResponse to_message(const store::StoredProfile& stored);
v1::AuditEntry to_message(const store::AuditEntry& entry);
v1::StoredResult to_message(const store::StoredResult& stored);
v1::MatchInfo to_message(const lobby::MatchListing& listing);
v1::PlayerInfo to_message(const match::PlayerSummary& player);
v1::InspectPlayerResponse to_message(const match::ActorReport& actor);
v1::MatchEvent to_message(const NumberedEvent& event);

}  // namespace gasworks::admin
