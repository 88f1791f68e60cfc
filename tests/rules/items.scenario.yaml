# Bags, equipment, loot, and items that change hands (rules I1 to I4).
content:
  attribute_sets:
    Core: {Health: {default: 100, min: 0, tag_at_min: State.Dead}, Weight: 0, Power: 0, Gold: {default: 10, min: 0, keep: match}}
  effects:
    Heavy: {duration: infinite, modifiers: [{attribute: Weight, magnitude: level}]}
    Bright: {duration: infinite, modifiers: [{attribute: Power, magnitude: item.Shine}]}
    Fee: {modifiers: [{attribute: Gold, magnitude: 3}]}
  items:
    Stone: {stack: 10, carried: [Heavy]}
    Ring: {slot: Finger, effects: [Bright], abilities: [Glow], attributes: {Shine: {roll: level}}}
    Dust: {stack: 1000}
    Ash: {extends: Dust}
  loot_tables:
    Sweepings: {rolls: 200, entries: [{item: Dust, weight: 3}, {item: Ash}, {item: Stone, weight: 0}]}
    Hoard: [{table: Rings, count: 2}]
    Rings: [Ring]
  abilities:
    Glow: {}
    BuyStones: {cost: {Gold: 1}, run: [{give_item: {item: Stone, count: 12}}]}
    Spend: {run: [{take_item: {item: Stone, count: 11}}]}
    Stow: {run: [{move_item: {from: 1}}]}
    Misplace: {run: [{move_item: {from: 2, to: 0}}]}
    Sweep: {run: [{roll_loot: {table: Sweepings, into: bag}}]}
    Spill: {run: [{roll_loot: {table: Hoard, level: 7, lifetime: 2}}]}
    Drop: {run: [{drop_item: Ring}]}
    Take: {run: [pick_up]}
    Sell: {run: [{pass_item: {item: Ring, to: enemies, on_passed: [{apply_effect: Fee}]}}]}
    Rise: {run: [respawn]}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [BuyStones, Spend, Stow, Misplace, Sweep, Spill, Drop, Take, Sell, Rise]
      inventory: {equipment: [Finger, Finger], size: 3}
scenarios:
  - name: I1 stacks fill before slots, and nothing is paid unless all fit
    actors: &two {ann: {team: 1}, bob: {team: 2, at: [100, 0, 88]}}
    steps:
      - activate: {ability: BuyStones}
      - activate: {ability: BuyStones}
      - expect: {slots: {0: empty, 2: {count: 10}, 3: {count: 10}, 4: {count: 4}}, attributes: {Gold: 8}}
      - activate: {ability: BuyStones}
      - expect: {activation: condition, items: {Stone: 24}, attributes: {Gold: 8}}
  - name: I1 a count is taken across stacks, or not at all
    actors: *two
    steps:
      - give_item: {item: Stone, count: 21}
      - activate: {ability: Spend}
      - activate: {ability: Spend}
      - expect: {activation: condition, items: {Stone: 10}, slots: {2: empty}}
  - name: I1 an equipment slot takes only its kind
    actors: *two
    steps:
      - give_item: {item: Stone}
      - activate: {ability: Misplace}
      - expect: {slots: {0: empty, 2: Stone}}
  - name: I2 a carried effect follows the count, and comes back after a respawn
    actors: *two
    steps:
      - give_item: {item: Stone, count: 14}
      - expect: {attributes: {Weight: 14}}
      - activate: {ability: Spend}
      - activate: {ability: Rise}
      - expect: {attributes: {Weight: 3}}
  - name: I2 each worn item counts with its own values, and only while it is worn
    actors: *two
    steps:
      - give_item: {item: Ring, level: 1}
      - give_item: {item: Ring, level: 20}
      - give_item: {item: Ring, level: 300}
      - expect: {attributes: {Power: 21}, granted: [Glow]}
      - activate: {ability: Stow}
      - expect: {attributes: {Power: 1}, slots: {1: empty, 3: {attributes: {item.Shine: 20}}}}
      - activate: {ability: Drop}
      - expect: {attributes: {Power: 0}, not_granted: [Glow]}
  - name: I3 entries come up by their weights
    actors: *two
    steps:
      - activate: {ability: Sweep}
      - expect: {items: {Dust: {above: 125, below: 175}, Ash: {above: 25, below: 75}, Stone: 0}}
  - name: I3 a table draws from another, and loot lies for its lifetime
    actors: *two
    steps:
      - activate: {ability: Spill}
      - activate: {ability: Take}
      - expect: {drops: {Ring: 1}, attributes: {Power: 7}}
      - wait: 2
      - expect: {drops: {Ring: 0}}
  - name: I4 a dropped item outlasts its dropper, keeps its values and is picked up once
    actors: *two
    steps:
      - give_item: {to: bob, item: Ring, level: 9}
      - activate: {actor: bob, ability: Drop}
      - despawn: {actor: bob}
      - spawn: {as: cy, at: [100, 0, 88]}
      - activate: {ability: Take}
      - activate: {actor: cy, ability: Take}
      - expect: {attributes: {Power: 9}, drops: {Ring: 0}}
      - expect: {actor: cy, items: {Ring: 0}}
  - name: I4 what is out of reach, or has no room, stays on the ground
    actors: *two
    steps:
      - give_item: {item: Ring, count: 5}
      - activate: {actor: bob, ability: Spill}
      - teleport: {actor: bob, at: [900, 0, 88]}
      - activate: {ability: Take}
      - activate: {actor: bob, ability: Take}
      - expect: {drops: {Ring: 2}, items: {Ring: 5}}
  - name: I4 a sale happens whole or not at all
    actors: *two
    steps:
      - give_item: {item: Ring, count: 2, level: 4}
      - give_item: {to: bob, item: Ring, count: 4, level: 1}
      - activate: {ability: Sell}
      - activate: {ability: Sell}
      - expect: {items: {Ring: 1}, attributes: {Gold: 13}}
      - expect: {actor: bob, slots: {4: {item: Ring, attributes: {item.Shine: 4}}}}
