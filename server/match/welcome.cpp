#include "server/match/welcome.h"

#include "gasworks/v1/game.pb.h"
#include "sim/core/list.h"
#include "wire/proto_writer.h"

namespace gasworks::match {

std::string encode_welcome(const v1::Welcome& welcome, const MatchContent& content,
                           const v1::Join& join) {
  std::string response;
  wire::ProtoWriter out(response);
  out.nested(v1::PlayResponse::kWelcomeFieldNumber, [&] {
    out.encoded(welcome.SerializeAsString());
    out.nested(v1::Welcome::kContentFieldNumber, [&] {
      out.encoded(content.hash_field);
      if (sim::contains(join.cached_content(), content.hash)) return;
      out.encoded(content.name_fields);
      if (welcome.predicting() || join.wants_level()) out.encoded(content.level_field);
      if (welcome.predicting()) out.encoded(content.rules_field);
    });
  });
  return response;
}

}  // namespace gasworks::match
