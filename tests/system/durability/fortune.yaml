# Sums that a float cannot count.
attribute_sets:
  Purse:
    Gold: {min: 0, persist: true}
    Fame: {persist: true, replicate: all}
    Bought: {persist: true}
effects:
  Gift: {modifiers: [{attribute: Gold, magnitude: caller(Data.Amount)}]}
  Coin: {modifiers: [{attribute: Gold, magnitude: 1}]}
  Goods: {modifiers: [{attribute: Bought, magnitude: 1}]}
  Praise:
    modifiers:
      - {attribute: Fame, magnitude: caller(Data.Amount)}
      - {attribute: item.Kills, magnitude: caller(Data.Amount)}
  Halo: {duration: infinite, modifiers: [{attribute: Fame, magnitude: 16777218}]}
abilities:
  Earn: {run: [{apply_effect: Coin}]}
  Buy: {cost: {Gold: 1}, run: [{apply_effect: Goods}]}
  Bask:
    triggers: [{event: Event.Praise}]
    run: [{apply_effect: {effect: Praise, caller: {Data.Amount: event.magnitude}}}]
items:
  Sword: {attributes: {Kills: {persist: true}}}
pawns:
  Hero: {attribute_sets: [Purse], abilities: [Earn, Buy, Bask], inventory: [Sword]}
