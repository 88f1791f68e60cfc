#include "tests/fuzz/targets/stock_packs.h"

#include "content/load.h"
#include "sim/pack/game.h"
#include "wire/content.h"

namespace gasworks::fuzz {
namespace {

StockPack load_stock_pack(const std::string& name, const std::string& path) {
  const auto game = content::game_or_throw(content::load_pack(path, stock_registry()));
  return {name, match::prepare_content(game),
          wire::encode_content(*game, game->pack().match.level)};
}

}  // namespace

const sim::Registry& stock_registry() {
  static const sim::Registry registry = sim::builtin_registry();
  return registry;
}

const std::vector<StockPack>& stock_packs() {
  static const std::vector<StockPack> packs{
      load_stock_pack("arena", "examples/arena"), load_stock_pack("gym", "tests/client/gym.yaml"),
      load_stock_pack("duel", "tests/support/match/duel.yaml")};
  return packs;
}

}  // namespace gasworks::fuzz
