// The web port's pages: the playground from client/web, and what its inspector asks for.
#pragma once

#include "net/server/web/web_service.h"
#include "server/playground/inspector.h"

namespace gasworks::playground {

void serve_page(const Inspector& inspector, const net::PageRequest& request,
                const net::PageReply& reply);

}  // namespace gasworks::playground
