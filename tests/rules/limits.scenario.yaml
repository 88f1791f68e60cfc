content:
  attribute_sets:
    Core: {Mana: {default: 1, min: 0}, Count: 0}
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: 1}]}
    Flicker: {duration: 0, on_apply: [Tally], on_expire: [Flicker]}
  abilities:
    Sip: {cost: {Mana: 0.1}, run: [{apply_effect: Tally}]}
  pawns:
    Dummy: {attribute_sets: [Core], abilities: [Sip]}

scenarios:
  - name: B2 ten tenths are affordable from one, and an eleventh is not
    actors: &one {a: {pawn: Dummy}}
    steps: [&sip {activate: {ability: Sip}}, *sip, *sip, *sip, *sip, *sip, *sip, *sip, *sip, *sip, *sip,
            {expect: {activation: cost, attributes: {Count: 10, Mana: 0}}}]
  - name: T1 a loop through timers of no length gets a fixed share of each tick
    actors: *one
    steps:
      - apply_effect: {effect: Flicker}
      - expect: {attributes: {Count: 4097}, faults: 1}
      - wait: 0.000001
      - expect: {attributes: {Count: 8194}, faults: 2}
