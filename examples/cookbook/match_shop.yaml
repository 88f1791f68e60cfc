attribute_sets:
  Purse:
    Coins: {default: 500, min: 0, keep: match}
items:
  Boots: {}
abilities:
  Smite: {cooldown: {duration: 10 - level}}
  BuyBoots: {cost: {Coins: 300}, run: [{give_item: Boots}]}
  RankUp: {cost: {Coins: 100}, run: [{level_ability: {ability: Smite, max: 5, keep: match}}]}
pawns:
  Laner:
    attribute_sets: [Vitals, Purse]
    abilities: [Smite, BuyBoots, RankUp]
    inventory: {keep: match}
    respawn: {when: {any: [State.Dead]}, after: 5}
