// Shows an operator what no player may know: any actor's whole state, and refused claims.
#pragma once

#include <string>
#include <vector>

#include "net/server/web/web_service.h"

namespace gasworks::admin {
class EventFeed;
}
namespace gasworks::lobby {
class Lobby;
}

namespace gasworks::playground {

struct Inspector {
  lobby::Lobby* lobby = nullptr;
  const admin::EventFeed* events = nullptr;
  std::vector<std::string> admin_tokens;
  // Whether only this machine reaches the port. If not, it takes an admin token to inspect.
  bool is_private = false;
};

// Answers the query match=ID&entity=N&after=CURSOR with the JSON that
// client/web/playground/inspection.ts describes. It is the page's own, and not a stable API.
void inspect(const Inspector& inspector, const net::PageRequest& request,
             const net::PageReply& reply);

}  // namespace gasworks::playground
