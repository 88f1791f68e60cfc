// The admin calls that the store answers.
#include <charconv>

#include "content/diagnostics/spelling.h"
#include "server/admin/calls.h"
#include "server/admin/messages.h"
#include "server/store/store.h"
#include "sim/pack/game.h"

namespace gasworks::admin {
namespace {

grpc::StatusCode code_of(store::ErrorCode code) {
  switch (code) {
    case store::ErrorCode::kInvalid:
      return grpc::INVALID_ARGUMENT;
    case store::ErrorCode::kKeyReused:
      return grpc::ALREADY_EXISTS;
    case store::ErrorCode::kFull:
    case store::ErrorCode::kWrongCursor:
      return grpc::FAILED_PRECONDITION;
    case store::ErrorCode::kMissed:
      return grpc::OUT_OF_RANGE;
    default:
      return grpc::UNAVAILABLE;
  }
}

template <typename Request, typename Value>
Value ask_store(const Call& call, void (store::Store::*method)(Request, store::Reply<Value>),
                Request request) {
  const auto outcome = std::make_shared<std::promise<store::Result<Value>>>();
  auto answer = outcome->get_future();
  (call.backend.store->*method)(std::move(request), [outcome](store::Result<Value> result) {
    outcome->set_value(std::move(result));
  });
  store::Result<Value> result = await(call, std::move(answer));
  if (!result.ok()) throw Failure(code_of(result.error().code), result.error().message);
  return std::move(result.value());
}

// The pack's own spelling of a name, given what looking it up found. An old name stays as it is, as
// servers with an older pack may know no other. So does an unknown one, which raises an
// `objection`.
template <typename Definition, typename Id>
std::string spelled(const std::string& kind, const std::string& name, Id found,
                    const std::vector<Definition>& definitions, std::string& objection) {
  require_text("the " + kind, name, store::kMaxNameBytes);
  if (found && store::same_name(definitions[found.value].name, name))
    return definitions[found.value].name;
  if (found || !objection.empty()) return name;
  content::NearestName nearest(name);
  for (const Definition& definition : definitions) nearest.consider(definition.name);
  objection = "unknown " + kind + " \"" + name + "\"" + nearest.hint();
  return name;
}

template <typename Response, typename Request>
Response change_grant(const Call& call, const Request& request, const store::GrantChange& change,
                      const lobby::PackEdition& pack, const std::string& objection = "") {
  const auto [receipt, repeat, current] =
      ask_store(call, &store::Store::change_grant,
                {.player = request.player_id(),
                 .change = change,
                 .author = request.author().empty() ? call.peer : request.author(),
                 .idempotency_key = request.idempotency_key(),
                 .redirects = pack.redirects,
                 .objection = objection});
  Response response;
  response.set_changed(receipt.changed);
  response.set_grants_version(receipt.version);
  response.set_repeat(repeat);
  if (current) {
    v1::StoredGrant& grant = *response.mutable_current();
    grant.set_ability(pack.redirects->abilities.current_name(current->ability));
    grant.set_level(current->level);
    grant.set_input(current->input);
  }
  return response;
}

std::int64_t audit_position(const std::string& token) {
  if (token.empty()) return 0;
  std::int64_t position = 0;
  const char* end = token.data() + token.size();
  const bool is_number = std::from_chars(token.data(), end, position).ptr == end;
  require(is_number && position > 0, "page_token is not one that this method gave");
  return position;
}

}  // namespace

v1::GrantAbilityResponse serve(const Call& call, const v1::GrantAbilityRequest& request) {
  const lobby::PackEdition pack = call.backend.lobby->pack();
  const std::shared_ptr<const sim::Game>& game = pack.game;
  const sim::AbilityId ability =
      game->find_ability(pack.redirects->abilities.current_name(request.ability()));
  std::string objection;
  store::Grant grant{
      spelled("ability", request.ability(), ability, game->pack().abilities, objection),
      request.level() == 0 ? 1 : request.level()};
  if (!request.input().empty()) {
    grant.input = spelled("input tag", request.input(), game->find_tag(request.input()),
                          game->pack().tags, objection);
  }
  if (request.allow_unknown()) objection.clear();
  // With a key, it may be the retry of a grant that another pack allowed.
  require(objection.empty() || !request.idempotency_key().empty(), objection);
  return change_grant<v1::GrantAbilityResponse>(
      call, request, {store::GrantAction::kGrant, std::move(grant)}, pack, objection);
}

v1::RevokeAbilityResponse serve(const Call& call, const v1::RevokeAbilityRequest& request) {
  return change_grant<v1::RevokeAbilityResponse>(call, request,
                                                 {store::GrantAction::kRevoke, {request.ability()}},
                                                 call.backend.lobby->pack());
}

v1::SendGiftResponse serve(const Call& call, const v1::SendGiftRequest& request) {
  const lobby::PackEdition pack = call.backend.lobby->pack();
  const sim::Game& game = *pack.game;
  const v1::Gift& asked = request.gift();
  require(asked.has_item() || asked.has_attribute(), "the gift names no item and no attribute");
  std::string objection;
  store::Gift gift{.is_item = asked.has_item(), .amount = asked.amount()};
  if (gift.is_item) {
    const sim::ItemId item = game.find_item(pack.redirects->items.current_name(asked.item()));
    gift.name = spelled("item", asked.item(), item, game.pack().items, objection);
  } else {
    const sim::AttributeId id =
        game.find_attribute(pack.redirects->attributes.current_name(asked.attribute()));
    gift.name = spelled("attribute", asked.attribute(), id, game.pack().attributes, objection);
    if (id && !game.pack()[id].rules.is_stored())
      objection = "no profile keeps " + gift.name + "; apply an effect instead";
  }
  if (request.allow_unknown()) objection.clear();
  require(objection.empty() || !request.idempotency_key().empty(), objection);
  const store::GiftAnswer answer =
      ask_store(call, &store::Store::send_gift,
                {.player = request.player_id(),
                 .gift = std::move(gift),
                 .author = request.author().empty() ? call.peer : request.author(),
                 .idempotency_key = request.idempotency_key(),
                 .redirects = pack.redirects,
                 .objection = objection});
  v1::SendGiftResponse response;
  response.set_repeat(answer.repeat);
  response.set_waiting(answer.waiting);
  return response;
}

v1::GetProfileResponse serve(const Call& call, const v1::GetProfileRequest& request) {
  store::StoredProfile stored = ask_store(call, &store::Store::show, request.player_id());
  const lobby::PackEdition pack = call.backend.lobby->pack();
  const store::Redirects& redirects = *pack.redirects;
  store::Profile& profile = stored.profile;
  profile = {with_current_names(profile.grants, redirects),
             with_current_names(profile.state, redirects)};
  for (auto& [pawn, inventory, set_aside] : stored.inventories) {
    pawn = redirects.pawns.current_name(pawn);
    inventory.items = with_current_names(inventory.items, redirects);
    set_aside = with_current_names(set_aside, redirects);
  }
  return to_message(stored);
}

v1::ListAuditEntriesResponse serve(const Call& call, const v1::ListAuditEntriesRequest& request) {
  const std::int64_t before = audit_position(request.page_token());
  const int limit = page_size(request.page_size());
  const store::AuditPage page =
      ask_store(call, &store::Store::audit, {request.player_id(), before, limit});
  v1::ListAuditEntriesResponse response;
  for (const store::AuditEntry& entry : page.entries) *response.add_entries() = to_message(entry);
  if (page.next != 0) response.set_next_page_token(std::to_string(page.next));
  return response;
}

v1::ListResultsResponse serve(const Call& call, const v1::ListResultsRequest& request) {
  const store::ResultPage page =
      ask_store(call, &store::Store::results, {request.cursor(), page_size(request.page_size())});
  v1::ListResultsResponse response;
  for (const store::StoredResult& stored : page.results)
    *response.add_results() = to_message(stored);
  response.set_cursor(page.cursor);
  response.set_more(page.more);
  return response;
}

}  // namespace gasworks::admin
