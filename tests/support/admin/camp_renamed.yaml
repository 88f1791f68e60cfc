# camp.yaml a release later, with everything that a player can own renamed.
redirects:
  abilities: {Blink: Teleport, Dash: Sprint, Feast: Banquet}
  attributes: {Gold: Coins, item.Edge: item.Keen}
  items: {Axe: Hatchet, Torch: Lantern}
tag_redirects: {Input.Special: Input.Trick}

attribute_sets:
  Vitals:
    Coins: {default: 0, persist: true}

effects:
  Pay: {modifiers: [{attribute: Coins, magnitude: 10}]}

abilities:
  Wave: {run: [end]}
  Work: {run: [{apply_effect: Pay}]}
  Banquet: {cooldown: 86400, run: [commit]}
  Forage: {run: [{give_item: Lantern}]}
  Study: {run: [{grant_ability: Sprint}]}
  Train: {run: [{level_ability: Teleport}]}
  Teleport: {run: [end]}
  Sprint: {run: [end]}

items:
  Hatchet: {attributes: {Keen: {default: 7, persist: true}}}
  Lantern: {}

pawns:
  Camper:
    attribute_sets: [Vitals]
    abilities: [{ability: Wave, input: Input.Trick}, Work, Banquet, Forage, Study, Train]
    inventory: [Hatchet, null, null]
