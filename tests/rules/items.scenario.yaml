# Bags, equipment, loot, and items that change hands (rules I1 to I4).
content:
  attribute_sets:
    Core: {Health: {default: 100, min: 0, tag_at_min: State.Dead}, Weight: 0, Power: 0, MaxMana: 10,
           Mana: {max: MaxMana}, Gold: {default: 10, min: 0, keep: match}}
  effects:
    Heavy: {duration: infinite, modifiers: [{attribute: Weight, magnitude: level}]}
    Bright: {duration: infinite, modifiers: [{attribute: Power, magnitude: item.Shine}]}
    Deep: {duration: infinite, modifiers: [{attribute: MaxMana, magnitude: 10 * level}]}
    Unique: {extends: Deep, stacking: {limit: 1}}
    Hot: {duration: infinite, granted_tags: [State.Hot]}
    Fee: {modifiers: [{attribute: Gold, magnitude: 3}]}
  items:
    Stone: {stack: 10, carried: [Heavy]}
    Ring: {slot: Finger, effects: [Bright], abilities: [Glow], attributes: {Shine: {roll: level}}}
    Dust: {stack: 1000}
    Pearl: {stack: 5, carried: [Deep]}
    Crown: {carried: [Unique]}
    Coal: {effects: [Hot]}
    Ash: {extends: Dust}
  loot_tables:
    Sweepings: {rolls: 200, entries: [{item: Dust, weight: 3}, {item: Ash}, {item: Stone, weight: 0}]}
    Hoard: [{table: Rings, count: 2}]
    Rings: [Ring]
    Quarry: [{item: Stone, count: 33}]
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
    Dig: {run: [{roll_loot: {table: Quarry, into: bag}}]}
    Abdicate: {run: [{take_item: Crown}]}
    Burn: {triggers: [{tag_added: State.Hot}], run: [{take_item: {item: Coal, on_taken: [{apply_effect: Fee}]}}]}
    Enlist: {run: [{set_pawn: Soldier}]}
    Retire: {run: [{set_pawn: Veteran}]}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [BuyStones, Spend, Stow, Misplace, Sweep, Spill, Drop, Take, Sell, Rise, Dig, Abdicate, Enlist]
      inventory: {equipment: [Finger, Finger], size: 3}
    Stoker: {attribute_sets: [Core], abilities: [Burn]}
    Recruit: {abilities: [Enlist, Retire], inventory: {items: [Dust], keep: match}}
    Veteran: {inventory: {size: 1, keep: match}}
    Soldier: {extends: Veteran, inventory: [Stone]}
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
  - name: I2 a maximum does not dip as the stack that raises it grows
    actors: *two
    steps:
      - give_item: {item: Pearl}
      - set_attribute: {attribute: Mana, value: 20}
      - give_item: {item: Pearl}
      - expect: {attributes: {Mana: 20, MaxMana: 30}}
  - name: I2 an effect that does not stack lasts until the last item that gives it goes
    actors: *two
    steps:
      - give_item: {item: Crown, count: 2}
      - activate: {ability: Abdicate}
      - expect: {attributes: {MaxMana: 20}}
      - activate: {ability: Abdicate}
      - expect: {attributes: {MaxMana: 10}}
  - name: I3 what the bag has no room for falls to the ground
    actors: *two
    steps:
      - activate: {ability: Dig}
      - expect: {items: {Stone: 30}, drops: {Stone: 3}}
  - name: nothing is paid for an item that a changing hand does not give up
    actors: {stoker: {pawn: Stoker}}
    steps:
      - give_item: {item: Coal}
      - expect: {items: {Coal: 1}, attributes: {Gold: 10}, faults: 1}
  - name: O6 a new pawn's starting items replace a bag that is not stored, under its inherited rules
    actors: {recruit: {pawn: Recruit}}
    steps:
      - activate: {ability: Enlist}
      - give_item: {item: Ash}
      - expect: {items: {Dust: 0, Stone: 1, Ash: 0}, faults: 0}
  - name: O6 with no starting items, the new pawn's rules apply to the old items
    actors: {recruit: {pawn: Recruit}}
    steps:
      - activate: {ability: Retire}
      - give_item: {item: Ash}
      - expect: {items: {Dust: 1, Ash: 0}}
  - name: O6 a stored bag stays, and a fault says that the new pawn's is not used
    actors: *two
    steps:
      - give_item: {item: Dust}
      - activate: {ability: Enlist}
      - expect: {pawn: Soldier, items: {Dust: 1, Stone: 0}, faults: 1}
