# Rules A1 and A9. The largest count, 2^53, is 9007199254740992.
content:
  attribute_sets:
    Purse:
      Gold: {min: 0, persist: true}
      Debt: {persist: true}
      Capped: {min: 0, max: 1000, persist: true}
      Oil: {default: 1, min: 0, persist: true, tag_at_min: State.Dry}
      Income: {meta: true, fills: [Gold], event: Event.Earned}
      Tax: {meta: true, drains: [Gold]}
    Life:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
      Floor: {default: 1, min: 0.1, tag_at_min: State.Low}
      Price: 1
      Discount: 0.7
      Noted: 0
      Bought: 0
  effects:
    Earn: {modifiers: [{attribute: Gold, magnitude: caller(Data.Amount)}]}
    EarnOne: {modifiers: [{attribute: Gold, magnitude: 1}]}
    EarnByFormula: {modifiers: [{attribute: Gold, op: override, magnitude: target.Gold + 1}]}
    EarnByLevel: {modifiers: [{attribute: Gold, magnitude: level}]}
    Double: {modifiers: [{attribute: Gold, op: multiply, magnitude: 2}]}
    Wages: {duration: 2, period: 0.1, execute_on_application: false, modifiers: [{attribute: Gold, magnitude: 1}]}
    Refund: {modifiers: [{attribute: Gold, magnitude: 1000 * target.Discount}]}
    Fill: {modifiers: [{attribute: Income, magnitude: caller(Data.Amount)}]}
    Drain: {modifiers: [{attribute: Tax, magnitude: caller(Data.Amount)}]}
    Borrow: {modifiers: [{attribute: Debt, magnitude: -1}]}
    Flood: {modifiers: [{attribute: Capped, magnitude: 1e20}]}
    Inherit:
      executions:
        - modifiers:
            - {attribute: Gold, to: source, magnitude: -snapshot(source.Gold)}
            - {attribute: Gold, magnitude: snapshot(source.Gold)}
    Burn: {duration: 1, period: 0.1, execute_on_application: false, modifiers: [{attribute: Oil, magnitude: -0.1}]}
    Bleed: {duration: 1, period: 0.1, execute_on_application: false, modifiers: [{attribute: Health, magnitude: -100 * (1 - 0.9)}]}
    Sink: {modifiers: [{attribute: Floor, magnitude: -5}]}
    Note: {modifiers: [{attribute: Noted, op: override, magnitude: caller(Data.Amount)}]}
    Goods: {modifiers: [{attribute: Bought, magnitude: 1}]}
    Tally: {modifiers: [{attribute: item.Kills, magnitude: 1}]}
    LateTally: {duration: 1, on_expire: [Tally]}
  abilities:
    Buy: {cost: {Gold: source.Price}, run: [{apply_effect: Goods}]}
    SpendAll: {cost: {Gold: source.Gold}, run: [{apply_effect: Goods}]}
    Boast: {when: source.Gold >= 700, run: [{apply_effect: Goods}]}
    Relay: {run: [{send_event: {tag: Event.Earned, magnitude: source.Gold + 2}}]}
    Listen:
      triggers: [{event: Event.Earned}]
      run: [{apply_effect: {effect: Note, caller: {Data.Amount: event.magnitude}}}]
    Notch: {run: [{apply_effect: LateTally}]}
    Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
  items:
    Sword: {attributes: {Kills: {default: 9007199254740990, persist: true}}, abilities: [Notch]}
    Stick: {}
  pawns:
    Hero:
      attribute_sets: [Purse, Life]
      abilities: [Buy, SpendAll, Boast, Relay, Listen, Swap]
      inventory: [Sword, Stick]
scenarios:
  - name: A1 twenty coins are twenty more past what a float counts
    actors: &one {hero: {pawn: Hero}}
    steps:
      - set_attribute: {attribute: Gold, value: 16777216}
      - apply_effect: {effect: Wages}
      - wait: 2
      - expect: {attributes: {Gold: 16777236}, faults: 0}
  - name: A1 a rich player pays for a cheap thing
    actors: *one
    steps:
      - set_attribute: {attribute: Gold, value: 34603008}
      - activate: {ability: Buy}
      - expect: {attributes: {Gold: 34603007, Bought: 1}}
      - set_attribute: {attribute: Price, value: 0.25}
      - activate: {ability: Buy}
      - expect: {attributes: {Gold: 34603006.75, Bought: 2}}
  - name: A1 one coin short of a large price is too little
    actors: *one
    steps:
      - set_attribute: {attribute: Price, value: 9007199254740991}
      - set_attribute: {attribute: Gold, value: 9007199254740990}
      - activate: {ability: Buy}
      - expect: {activation: cost}
      - apply_effect: {effect: EarnOne}
      - activate: {ability: Buy}
      - expect: {activation: ok, attributes: {Gold: 0}, faults: 0}
  - name: A1 all of a sum with cents can be spent
    actors: *one
    steps:
      - set_attribute: {attribute: Gold, value: 1000000.3}
      - activate: {ability: SpendAll}
      - expect: {activation: ok, attributes: {Gold: 0}}
  - name: A1 caller values, levels, meta attributes and events carry large amounts whole
    actors: *one
    steps:
      - apply_effect: {effect: Earn, caller: {Data.Amount: 4000000000000001}}
      - apply_effect: {effect: EarnByLevel, level: 16777217}
      - apply_effect: {effect: Fill, caller: {Data.Amount: 3000000000000001}}
      - expect: {attributes: {Gold: 7000000016777219, Noted: 3000000000000001}}
      - apply_effect: {effect: Drain, caller: {Data.Amount: 16777217}}
      - apply_effect: {effect: EarnByFormula}
      - activate: {ability: Relay}
      - expect: {attributes: {Gold: 7000000000000003, Noted: 7000000000000005}, faults: 0}
  - name: A1 a meta attribute does not round what it gives to a persistent one
    actors: *one
    steps:
      - apply_effect: {effect: Fill, caller: {Data.Amount: 8388608.75}}
      - apply_effect: {effect: Drain, caller: {Data.Amount: 8388608.25}}
      - expect: {attributes: {Gold: 0.5}}
  - name: A1 a snapshot passes a fortune on whole
    actors: {hero: {pawn: Hero}, aunt: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - set_attribute: {actor: aunt, attribute: Gold, value: 9007199254740991}
      - apply_effect: {effect: Inherit, from: aunt, to: hero}
      - expect: {attributes: {Gold: 9007199254740991}}
      - expect: {actor: aunt, attributes: {Gold: 0}}
  - name: A1 an amount that is whole but for rounding is whole
    actors: *one
    steps:
      - apply_effect: {effect: Refund}
      - activate: {ability: Boast}
      - expect: {activation: ok}
  - name: A1 ten tenths leave nothing, and a fraction can be a minimum
    actors: *one
    steps:
      - apply_effect: {effect: Burn}
      - apply_effect: {effect: Sink}
      - apply_effect: {effect: Bleed}
      - wait: 1
      - expect: {tags: [State.Dry, State.Low, State.Dead]}
  - name: A9 a count stops at the largest, with a fault each time, and can be spent
    actors: *one
    steps:
      - set_attribute: {attribute: Gold, value: 9007199254740991}
      - apply_effect: {effect: EarnOne}
      - expect: {attributes: {Gold: 9007199254740992}, faults: 0}
      - apply_effect: {effect: EarnOne}
      - expect: {faults: 1}
      - apply_effect: {effect: EarnByFormula}
      - apply_effect: {effect: Double}
      - apply_effect: {effect: Fill, caller: {Data.Amount: 1}}
      - expect: {attributes: {Gold: 9007199254740992}, faults: 4}
      - activate: {ability: Buy}
      - expect: {attributes: {Gold: 9007199254740991}, faults: 4}
  - name: A9 a debt stops likewise
    actors: *one
    steps:
      - set_attribute: {attribute: Debt, value: -9007199254740992}
      - apply_effect: {effect: Borrow}
      - expect: {attributes: {Debt: -9007199254740992}, faults: 1}
  - name: A9 what a bound takes away is no fault
    actors: *one
    steps:
      - apply_effect: {effect: Flood}
      - expect: {attributes: {Capped: 1000}, faults: 0}
  - name: A9 a cost too small to count is refused
    actors: *one
    steps:
      - set_attribute: {attribute: Gold, value: 9007199254740992}
      - set_attribute: {attribute: Price, value: 0.25}
      - activate: {ability: Buy}
      - expect: {activation: cost, attributes: {Bought: 0}, faults: 1}
  - name: A9 an item counts to the largest, in hand or stowed
    actors: *one
    steps:
      - apply_effect: {effect: Tally}
      - expect: {attributes: {item.Kills: 9007199254740991}}
      - activate: {ability: Notch}
      - wait: 0.2
      - activate: {ability: Notch}
      - activate: {ability: Swap}
      - wait: 1.5
      - activate: {ability: Swap}
      - expect: {attributes: {item.Kills: 9007199254740992}, faults: 1}
