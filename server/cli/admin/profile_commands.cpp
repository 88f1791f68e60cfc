// gasworks admin grant, revoke, show and audit.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "content/yaml/read.h"
#include "server/cli/admin/admin_command.h"
#include "server/cli/admin/text.h"
#include "server/model/limits.h"
#include "sim/pack/precision.h"

namespace gasworks::cli {
namespace {

template <typename Request>
void add_common_arguments(Command command, Request& request) {
  const char* user = std::getenv("USER");
  request.set_author(user != nullptr ? user : "");
  command.add("PLAYER", request.mutable_player_id(), "The player's id").required();
  command
      .add("--idempotency-key", request.mutable_idempotency_key(),
           "Running this again with the same key changes nothing")
      .value_name("KEY");
  command.add("--author", request.mutable_author(), "Who asks, for the audit trail")
      .value_name("NAME");
}

template <typename Request>
void add_change_arguments(Command command, Request& request) {
  add_common_arguments(command, request);
  command.add("ABILITY", request.mutable_ability(), "The ability's name").required();
}

template <typename Request, typename Response>
void print_repeat(const Request& request, const Response& response) {
  std::cout << "a repeat, so nothing changed: " << request.player_id();
  if (response.has_current()) {
    std::cout << " has " << request.ability() << " at level " << response.current().level() << '\n';
  } else {
    std::cout << " has no stored grant of " << request.ability() << '\n';
  }
}

void add_grant(Command admin, const SharedConnection& connection) {
  struct Options {
    v1::GrantAbilityRequest request;
    int level = 1;
    bool allow_unknown = false;
  };
  const auto options = std::make_shared<Options>();
  const auto grant = [connection, options](const admin::Client& client) {
    v1::GrantAbilityRequest& request = options->request;
    request.set_level(options->level);
    request.set_allow_unknown(options->allow_unknown);
    const auto response = client.call<v1::GrantAbilityResponse>(request);
    connection->print(response, [&] {
      if (response.repeat()) return print_repeat(request, response);
      std::cout << request.player_id() << (response.changed() ? " now has " : " already has ")
                << request.ability() << " at level " << request.level() << '\n';
    });
  };
  Command command = admin_subcommand(admin, connection, "grant",
                                     "Give a player an ability for good, online or not", grant);
  add_change_arguments(command, options->request);
  command.add("--level", &options->level, "The ability's level").between(1, store::kMaxLevel);
  command.add("--input", options->request.mutable_input(), "The input tag that activates it")
      .value_name("TAG");
  command.add("--allow-unknown", &options->allow_unknown, "Store names that the pack lacks");
  command.example("gasworks admin grant alice Blink --level 2 --input Input.Blink");
}

void add_revoke(Command admin, const SharedConnection& connection) {
  const auto request = std::make_shared<v1::RevokeAbilityRequest>();
  const auto revoke = [connection, request](const admin::Client& client) {
    const auto response = client.call<v1::RevokeAbilityResponse>(*request);
    connection->print(response, [&] {
      if (response.repeat()) return print_repeat(*request, response);
      std::cout << request->player_id()
                << (response.changed() ? " no longer has " : " had no stored grant of ")
                << request->ability() << '\n';
    });
  };
  Command command = admin_subcommand(admin, connection, "revoke", "Take a grant away", revoke);
  add_change_arguments(command, *request);
  command.example("gasworks admin revoke alice Blink");
}

std::string gift_text(const v1::Gift& gift) {
  return (gift.amount() > 0 ? "give " : "take ") + sim::value_text(std::abs(gift.amount())) + ' ' +
         gift.item() + gift.attribute();
}

// `sign` is 1 to give and -1 to take.
void add_gift(Command admin, const SharedConnection& connection, int sign) {
  struct Options {
    v1::SendGiftRequest request;
    std::string name;
    std::string amount = "1";
    bool is_attribute = false;
    bool allow_unknown = false;
  };
  const auto options = std::make_shared<Options>();
  const auto send = [connection, options, sign](const admin::Client& client) {
    const std::optional<double> amount = content::parse_number(options->amount);
    if (!amount || *amount <= 0)
      throw BadInput("AMOUNT must be a number above 0, not " + options->amount);
    v1::SendGiftRequest& request = options->request;
    v1::Gift& gift = *request.mutable_gift();
    *(options->is_attribute ? gift.mutable_attribute() : gift.mutable_item()) = options->name;
    gift.set_amount(sign * *amount);
    request.set_allow_unknown(options->allow_unknown);
    const auto response = client.call<v1::SendGiftResponse>(request);
    connection->print(response, [&] {
      std::cout << (response.repeat() ? "a repeat, so nothing changed; " : "")
                << (response.waiting() ? "stored for " : "done for ") << request.player_id() << ": "
                << gift_text(gift) << '\n';
    });
  };
  const std::string verb = sign > 0 ? "give" : "take";
  Command command = admin_subcommand(
      admin, connection, verb,
      sign > 0 ? "Give a player items or currency, online or not" : "Take items or currency away",
      send);
  add_common_arguments(command, options->request);
  command.add("NAME", &options->name, "The item's name, or the attribute's").required();
  command.add("AMOUNT", &options->amount, "How many");
  command.add("--attribute", &options->is_attribute,
              "NAME is of an attribute that a profile keeps");
  command.add("--allow-unknown", &options->allow_unknown, "Store a name that the pack lacks");
  command.example("gasworks admin " + verb + " alice Potion 3 --idempotency-key order-17");
  command.example("gasworks admin " + verb + " alice Gold 500 --attribute");
}

void print_profile(const std::string& player, const v1::GetProfileResponse& profile) {
  std::cout << player << " is " << (profile.online() ? "online" : "offline") << '\n';
  std::vector<TableRow> grants;
  for (const v1::StoredGrant& grant : profile.grants()) {
    grants.push_back({grant.ability(), "level " + std::to_string(grant.level()), grant.input()});
  }
  if (grants.empty()) std::cout << "no abilities granted\n";
  print_table(grants, "abilities");

  std::vector<TableRow> attributes;
  for (const auto& entry : profile.attributes()) {
    attributes.push_back({entry.first, sim::value_text(entry.second)});
  }
  std::ranges::sort(attributes);
  print_table(attributes, "attributes");

  std::vector<TableRow> cooldowns;
  for (const v1::StoredCooldown& cooldown : profile.cooldowns()) {
    cooldowns.push_back(
        {cooldown.effect(), "until " + utc_time(cooldown.ends_unix_ms()),
         cooldown.stacks() > 1 ? std::to_string(cooldown.stacks()) + " stacks" : ""});
  }
  print_table(cooldowns, "cooldowns");
  std::vector<TableRow> gifts;
  for (const v1::Gift& gift : profile.waiting_gifts()) gifts.push_back({gift_text(gift)});
  print_table(gifts, "waiting");
  for (const v1::StoredPawn& pawn : profile.pawns()) {
    const std::string whose = pawn.pawn().empty() ? "" : " of " + pawn.pawn();
    print_table(item_rows(pawn.inventory()), "items" + whose);
    print_table(item_rows(pawn.set_aside()), "items" + whose + " set aside");
  }
}

void add_show(Command admin, const SharedConnection& connection) {
  const auto request = std::make_shared<v1::GetProfileRequest>();
  const auto show = [connection, request](const admin::Client& client) {
    const auto profile = client.call<v1::GetProfileResponse>(*request);
    connection->print(profile, [&] { print_profile(request->player_id(), profile); });
  };
  Command command = admin_subcommand(admin, connection, "show", "Print a stored profile", show);
  command.add("PLAYER", request->mutable_player_id(), "The player's id").required();
  command.example("gasworks admin show alice --json");
}

void print_audit(const v1::ListAuditEntriesResponse& page) {
  std::vector<TableRow> rows{{"TIME", "PLAYER", "CHANGE", "BY"}};
  for (const v1::AuditEntry& entry : page.entries()) {
    const v1::StoredGrant& grant = entry.granted();
    std::string change =
        entry.has_granted() ? "grant " + grant.ability() + " level " + std::to_string(grant.level())
                            : "revoke " + entry.revoked();
    if (entry.has_gift()) change = gift_text(entry.gift());
    rows.push_back({utc_time(entry.unix_ms()), entry.player_id(),
                    change + (entry.changed() ? "" : " (no change)"), entry.author()});
  }
  print_table(rows);
  if (page.next_page_token().empty()) return;
  std::cerr << "for older entries, add --page-token " << page.next_page_token() << '\n';
}

void add_audit(Command admin, const SharedConnection& connection) {
  struct Options {
    v1::ListAuditEntriesRequest request;
    int page_size = 50;
  };
  const auto options = std::make_shared<Options>();
  const auto audit = [connection, options](const admin::Client& client) {
    options->request.set_page_size(options->page_size);
    const auto page = client.call<v1::ListAuditEntriesResponse>(options->request);
    connection->print(page, [&] { print_audit(page); });
  };
  Command command =
      admin_subcommand(admin, connection, "audit", "List who granted what, newest first", audit);
  command.add("PLAYER", options->request.mutable_player_id(), "Only this player's entries");
  command.add("--page-size", &options->page_size, "How many entries")
      .between(1, store::kMaxAuditPage);
  command.add("--page-token", options->request.mutable_page_token(), "Where to carry on from")
      .value_name("TOKEN");
  command.example("gasworks admin audit alice");
}

}  // namespace

void add_profile_commands(Command admin, const SharedConnection& connection) {
  add_grant(admin, connection);
  add_revoke(admin, connection);
  add_gift(admin, connection, 1);
  add_gift(admin, connection, -1);
  add_show(admin, connection);
  add_audit(admin, connection);
}

}  // namespace gasworks::cli
