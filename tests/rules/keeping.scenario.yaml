# Rule B16: what is kept for a life, for a match and for good.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
      Rage: {default: 0, keep: life}
      Gold: {default: 0, keep: match}
      Gems: {default: 0, keep: profile}
      Pearls: {default: 0, persist: true}
      Power: 0
      Rank: 0
      Draws: 0
  effects:
    Track: {duration: infinite, modifiers: [{attribute: Rank, magnitude: ability_level(Strike)}]}
    Sharp: {duration: infinite, modifiers: [{attribute: Power, magnitude: 5}]}
    Draw: {modifiers: [{attribute: Draws, magnitude: 1}]}
  abilities:
    Strike: {}
    Fly: {stay_active: true}
    Shoot: {}
    Frenzy: {run: [{level_ability: {ability: Strike, keep: life}}]}
    Train: {cost: {Gold: 1}, run: [{level_ability: {ability: Strike, max: 3, keep: match}}]}
    Master: {run: [{level_ability: Strike}]}
    Wings: {run: [{grant_ability: {ability: Fly, keep: life}}]}
    Rent: {cost: {Gold: 1}, run: [{grant_ability: {ability: Fly, keep: match}}]}
    Trade: {run: [{give_item: {item: Bow, slot: 0}}, {give_item: {item: Sword, slot: 2}}]}
    Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
  items:
    Sword:
      effects: [Sharp, Draw]
      attributes: {Heat: {default: 0, keep: life}, Notches: {default: 0, keep: match}}
    Bow: {abilities: [Shoot]}
  ability_sets:
    All: {abilities: [Strike, Frenzy, Train, Master, Wings, Rent, Trade, Swap], effects: [Track]}
  pawns:
    Hero:
      attribute_sets: [Core]
      ability_sets: [All]
      inventory: {items: [Sword], keep: match}
      respawn: {when: {any: [State.Dead]}, after: 1}
    Raider:
      attribute_sets: [Core]
      ability_sets: [All]
      inventory: {items: [Sword], keep: life}
      respawn: {when: {any: [State.Dead]}, after: 1}

scenarios:
  - name: B16 a respawn resets only the attributes that are kept for a life
    actors: &hero {a: {pawn: Hero}}
    steps:
      - set_attribute: {attribute: Rage, value: 1}
      - set_attribute: {attribute: Gold, value: 2}
      - set_attribute: {attribute: Gems, value: 3}
      - set_attribute: {attribute: Pearls, value: 4}
      - set_attribute: {attribute: item.Heat, value: 5}
      - set_attribute: {attribute: item.Notches, value: 6}
      - &die {set_attribute: {attribute: Health, value: 0}}
      - wait: 1
      - expect: {base: {Rage: 0, Gold: 2, Gems: 3, Pearls: 4, item.Heat: 0, item.Notches: 6}}
  - name: B16 an inventory that is kept for the match outlasts a respawn
    actors: *hero
    steps:
      - activate: {ability: Trade}
      - *die
      - wait: 1
      - expect: {granted: [Shoot], attributes: {Power: 0}}
  - name: B16 one that is kept for a life is the pawn's own again, and equipped once
    actors: {a: {pawn: Raider}}
    steps:
      - activate: {ability: Trade}
      - activate: {ability: Swap}
      - set_attribute: {attribute: item.Notches, value: 6}
      - expect: {equipped: 2}
      - *die
      - wait: 1
      - expect: {equipped: 0, not_granted: [Shoot], attributes: {Power: 5, Draws: 1, item.Notches: 0}}
      - activate: {ability: Swap}
      - expect: {equipped: 0}
  - name: B16 a respawn takes back the abilities and levels that are kept for a life
    actors: *hero
    steps:
      - set_attribute: {attribute: Gold, value: 9}
      - activate: {ability: Train}
      - activate: {ability: Frenzy}
      - activate: {ability: Wings}
      - expect: {attributes: {Rank: 3}, granted: [Fly]}
      - *die
      - wait: 1
      - expect: {attributes: {Rank: 2}, not_granted: [Fly]}
  - name: B16 a level never builds on one that lasts less long
    actors: *hero
    steps:
      - activate: {ability: Frenzy}
      - activate: {ability: Frenzy}
      - activate: {ability: Master}
      - expect: {attributes: {Rank: 3}}
      - *die
      - wait: 1
      - expect: {attributes: {Rank: 2}}
  - name: B16 an admin's grant and revoke leave what was won for the match
    actors: *hero
    steps:
      - set_attribute: {attribute: Gold, value: 9}
      - grant: {ability: Strike, level: 2}
      - activate: {ability: Train}
      - grant: {ability: Strike, level: 7}
      - expect: {attributes: {Rank: 7}}
      - revoke: {ability: Strike}
      - expect: {attributes: {Rank: 3}}
  - name: B15 what is had for as long is not sold again, but what is had for less is
    actors: *hero
    steps:
      - set_attribute: {attribute: Gold, value: 9}
      - activate: {ability: Wings}
      - activate: {ability: Rent}
      - expect: {activation: ok}
      - activate: {ability: Rent}
      - expect: {activation: condition}
      - activate: {ability: Train}
      - activate: {ability: Train}
      - activate: {ability: Train}
      - expect: {activation: condition, attributes: {Gold: 6, Rank: 3}}
