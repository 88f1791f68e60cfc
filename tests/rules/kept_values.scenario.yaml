# Rule A10: a bound holds the current value of a kept attribute, and never moves its base.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
      MaxGold: 1000
      Floor: 0
      Gold: {default: 1000, min: Floor, max: MaxGold, keep: profile}
      Coins: {default: 1000, min: 0, max: MaxGold, keep: match}
      Fame: {default: 1000, max: MaxGold, scale_with_max: true, keep: profile}
      Vigour: {default: 9999, max: MaxGold, keep: match}
      Loose: {default: 1000, max: MaxGold}
      Loot: 0
      Tax: {meta: true, drains: [Gold]}
      Wage: {meta: true, fills: [Gold]}
  effects:
    Halve: {duration: 1, modifiers: [{attribute: MaxGold, op: multiply, magnitude: 0.5}]}
    Zero: {duration: 1, modifiers: [{attribute: MaxGold, op: override, magnitude: 0}]}
    Lift: {duration: 1, modifiers: [{attribute: Floor, magnitude: 300}]}
    Roomy: {duration: infinite, modifiers: [{attribute: MaxGold, magnitude: 9000}]}
    Weaken: {duration: 2, modifiers: [{attribute: Vigour, op: multiply, magnitude: 0.5}]}
    Earn: {modifiers: [{attribute: Gold, magnitude: 10 * level}]}
    Lose: {modifiers: [{attribute: Gold, magnitude: -10 * level}]}
    Taxes: {modifiers: [{attribute: Tax, magnitude: 100}]}
    Wages: {modifiers: [{attribute: Wage, magnitude: 100}]}
    SetTo: {modifiers: [{attribute: Gold, op: override, magnitude: level}]}
    Refill: {modifiers: [{attribute: Gold, op: override, magnitude: target.MaxGold}]}
    Deduct: {modifiers: [{attribute: Gold, op: override, magnitude: target.Gold - 10}]}
    DeductFromBase: {modifiers: [{attribute: Gold, op: override, magnitude: base(target.Gold) - 500}]}
    Rob: {modifiers: [{attribute: Loot, magnitude: target.Gold}, {attribute: Gold, op: override, magnitude: 0}]}
    Leak: {duration: 1, period: 0.5, execute_on_application: false, modifiers: [{attribute: item.Dust, magnitude: -1}]}
  abilities:
    Buy: {cost: {Gold: 400}}
    BuyDear: {cost: {Gold: 600}}
    Purse:
      activate_on: grant
      stay_active: true
      cancel_if: {any: [State.Dead]}
      run: [{apply_effect: {effect: Roomy, while_active: true}}]
    Stipend: {activate_on: grant, run: [{apply_effect: Earn}]}
    Swap: {run: [{move_item: {from: 0, to: 1}}]}
    Puncture: {run: [{apply_effect: Leak}]}
  items:
    Pouch: {abilities: [Puncture], attributes: {Dust: {default: 9999, max: MaxGold, keep: profile}}}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Buy, BuyDear, Swap]
      inventory: [Pouch, null]
      respawn: {when: {any: [State.Dead]}, after: 1}

scenarios:
  - name: A10 a maximum that falls for a second takes only from what is not kept
    actors: &one {a: {pawn: Hero}}
    steps:
      - apply_effect: {effect: Halve}
      - expect: {attributes: {Gold: 500, Coins: 500, Fame: 500, item.Dust: 500}, base: {Gold: 1000}}
      - wait: 1
      - expect: {attributes: {Gold: 1000, Coins: 1000, Fame: 1000, item.Dust: 1000, Loose: 500}}
  - name: A10 scale_with_max neither wipes nor multiplies a kept base
    actors: *one
    steps:
      - apply_effect: {effect: Zero}
      - wait: 1
      - apply_effect: {effect: Roomy}
      - expect: {attributes: {Fame: 1000}}
  - name: A10 a rising minimum gives nothing that can be spent or kept
    actors: *one
    steps:
      - set_attribute: {attribute: Gold, value: 100}
      - apply_effect: {effect: Lift}
      - apply_effect: {effect: Lose}
      - apply_effect: {effect: Earn}
      - expect: {attributes: {Gold: 300}, base: {Gold: 110}}
      - wait: 1
      - expect: {attributes: {Gold: 110}}
  - name: A10 a default beyond a bound starts at the bound
    actors: *one
    steps:
      - apply_effect: {effect: Roomy}
      - expect: {attributes: {Vigour: 1000, item.Dust: 1000}}
  - name: A10 above its maximum, a base pays in full for what the current value affords
    actors: *one
    steps:
      - apply_effect: {effect: Halve}
      - activate: {ability: BuyDear}
      - expect: {activation: cost}
      - activate: {ability: Buy}
      - apply_effect: {effect: Taxes}
      - apply_effect: {effect: Lose}
      - expect: {attributes: {Gold: 490}, base: {Gold: 490}}
  - name: A10 above its maximum, a base is full
    actors: *one
    steps:
      - set_attribute: {attribute: Gold, value: 800}
      - apply_effect: {effect: Halve}
      - apply_effect: {effect: Earn}
      - apply_effect: {effect: Wages}
      - apply_effect: {effect: Refill}
      - apply_effect: {effect: SetTo, level: 900}
      - expect: {base: {Gold: 800}}
  - name: A10 an override that reads the current value leaves what is hidden
    actors: *one
    steps:
      - apply_effect: {effect: Halve}
      - apply_effect: {effect: Deduct}
      - expect: {base: {Gold: 990}}
      - apply_effect: {effect: Rob}
      - expect: {base: {Gold: 490, Loot: 500}}
  - name: A10 any other override sets the base
    actors: *one
    steps:
      - apply_effect: {effect: Halve}
      - apply_effect: {effect: DeductFromBase}
      - expect: {base: {Gold: 500}}
      - wait: 1
      - set_attribute: {attribute: Gold, value: 1000}
      - apply_effect: {effect: Halve}
      - apply_effect: {effect: SetTo, level: 20}
      - expect: {base: {Gold: 20}}
  - name: A10 held modifiers do not reach what is hidden
    actors: *one
    steps:
      - apply_effect: {effect: Halve}
      - apply_effect: {effect: Weaken}
      - expect: {attributes: {Vigour: 250}, base: {Vigour: 1000}}
  - name: A10 an item is cut neither while stowed nor as it is taken up
    actors: *one
    steps:
      - activate: {ability: Puncture}
      - activate: {ability: Swap}
      - apply_effect: {effect: Halve}
      - wait: 0.5
      - activate: {ability: Swap}
      - expect: {attributes: {item.Dust: 500}, base: {item.Dust: 999}}
  - name: A10 dying while a passive raises the maximum takes nothing
    actors: *one
    steps:
      - grant: {ability: Purse}
      - set_attribute: {attribute: Gold, value: 5000}
      - set_attribute: {attribute: item.Dust, value: 4000}
      - set_attribute: {attribute: Health, value: 0}
      - expect: {attributes: {Gold: 1000}, inactive: [Purse]}
      - wait: 1
      - expect: {attributes: {Gold: 5000, item.Dust: 4000}}
  - name: B13 what a passive pays is capped once all the passives have started
    actors: {a: {pawn: Hero}, b: {pawn: Hero}}
    steps:
      - grant: {ability: Stipend}
      - grant: {ability: Purse}
      - grant: {actor: b, ability: Stipend}
      - set_attribute: {attribute: Health, value: 0}
      - set_attribute: {actor: b, attribute: Health, value: 0}
      - wait: 1
      - expect: {base: {Gold: 1010}}
      - expect: {actor: b, base: {Gold: 1000}}
