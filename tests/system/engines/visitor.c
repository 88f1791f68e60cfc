/* Joins, plays until it has moved to datagrams, leaves, and prints how each stage went.
 *
 *   visitor ADDRESS [ROOT_CERTIFICATES]
 */
#include <gasworks.h>
#include <stdio.h>
#include <string.h>

#include "frame.h"

static int plays_by_datagram(gasworks_client* client) {
  const gasworks_match* match = gasworks_get_match(client);
  return match != NULL && strcmp(match->transport, "datagram") == 0;
}

int main(int argc, char** argv) {
  if (argc < 2) {
    fprintf(stderr, "usage: visitor ADDRESS [ROOT_CERTIFICATES]\n");
    return 2;
  }
  const gasworks_options options = {
      .size = sizeof options, .address = argv[1], .root_certificates = argv[2], .timeout = 60};
  gasworks_client* client = gasworks_connect(&options);
  for (int leaving = 0; gasworks_update(client) != GASWORKS_STATUS_CLOSED; wait_for_next_frame()) {
    if (leaving || !plays_by_datagram(client)) continue;
    printf("%s by datagram\n", gasworks_get_match(client)->predicting ? "predicted" : "played");
    gasworks_leave(client);
    leaving = 1;
  }
  const gasworks_closure* closure = gasworks_get_closure(client);
  printf("%s: %s\n", closure->reason, closure->message);
  gasworks_destroy(client);
  return 0;
}
