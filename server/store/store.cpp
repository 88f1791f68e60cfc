// Checks each request and passes it to the thread that serves it.
#include "server/store/store.h"

#include <utility>

#include "server/store/admin_queue.h"
#include "server/store/leases/lease_keeper.h"
#include "server/store/migrate.h"
#include "server/store/validation.h"

namespace gasworks::store {

Store::Store(StoreOptions options) : options_(std::move(options)) {
  const MigrationReport report = migrate(options_.url);
  if (report.from_version != report.to_version) {
    write_log(options_.log, LogLevel::kInfo,
              "migrated the database to version " + std::to_string(report.to_version));
  }
  leases_ = std::make_unique<LeaseKeeper>(options_);
  admin_ = std::make_unique<AdminQueue>(options_);
}

Store::~Store() { close(); }

void Store::acquire(JoinRequest request, Reply<Joined> reply) {
  if (auto error = check_player(request.player)) return reply(std::move(*error));
  leases_->joins().push(std::move(request), std::move(reply));
  leases_->wake();
}

void Store::save(const Lease& lease, PlayerState state) {
  leases_->held().save(lease, std::move(state));
}

std::int64_t Store::record(const Lease& lease, GrantChange change, std::int64_t seen_version,
                           std::string author) {
  const std::int64_t number =
      leases_->held().record(lease, std::move(change), seen_version, std::move(author));
  leases_->wake();
  return number;
}

void Store::keep_guest(const std::string& player) { leases_->held().keep_guest(player); }

void Store::release(const Lease& lease) {
  leases_->held().release(lease);
  leases_->wake();
}

void Store::change_grant(GrantRequest request, Reply<GrantAnswer> reply) {
  if (auto error = check(request)) return reply(std::move(*error));
  admin_->push({[request = std::move(request), reply](Database& database) {
                  reply(database.change_grant(request));
                },
                std::move(reply)});
}

void Store::show(std::string player, Reply<StoredProfile> reply) {
  if (auto error = check_player(player)) return reply(std::move(*error));
  admin_->push(
      {[player = std::move(player), reply](Database& database) { reply(database.show(player)); },
       std::move(reply)});
}

void Store::audit(AuditQuery query, Reply<AuditPage> reply) {
  if (auto error = check(query)) return reply(std::move(*error));
  admin_->push(
      {[query = std::move(query), reply](Database& database) { reply(database.audit(query)); },
       std::move(reply)});
}

void Store::results(ResultQuery query, Reply<ResultPage> reply) {
  if (auto error = check(query)) return reply(std::move(*error));
  admin_->push(
      {[query = std::move(query), reply](Database& database) { reply(database.results(query)); },
       std::move(reply)});
}

bool Store::reachable() const { return leases_->reachable(); }

bool Store::close() {
  admin_->close();
  return leases_->close();
}

}  // namespace gasworks::store
