# Named formulas, step lists and `extends`.
content:
  attribute_sets:
    Core: {Note: 0, Power: 3, Mana: {default: 100, min: 0}}
  formulas:
    twice: {arguments: [x], value: x + x}
    strength: twice(source.Power - 1) * 10
  step_lists:
    note: {arguments: [value], run: [{apply_effect: {effect: Noted, caller: {Data.Value: 2 * $value}}}]}
    later: {arguments: {seconds: 1, then: null}, run: [{wait: $seconds}, $then]}
  effects:
    Noted: {modifiers: [{attribute: Note, op: override, magnitude: caller(Data.Value)}]}
    Buff: {duration: 1, granted_tags: [State.Buffed], modifiers: [{attribute: Power, magnitude: 1}]}
    LongBuff: {extends: Buff, duration: 5, granted_tags: [State.Lasting]}
  abilities:
    Nested: {run: [{call: {list: note, with: {value: strength() + 1}}}]}
    Delayed: {run: [{call: {list: later, with: {then: [{call: {list: note, with: {value: 4}}}]}}}, {apply_effect: Buff}]}
    Spell: {cost: {Mana: 10}, cooldown: 5, blocked_tags: [State.Silenced]}
    Cantrip: {extends: Spell, cooldown: null, blocked_tags: [State.Tired]}
  pawns:
    Adept: {attribute_sets: [Core], attributes: {Power: 3, Mana: 50}, abilities: [Nested, Delayed, {ability: Spell, input: Input.Cast}]}
    Novice: {extends: Adept, attributes: {Mana: 30}, abilities: [{ability: Cantrip, input: Input.Cast}]}
scenarios:
  - name: an argument keeps together, in a formula and in a list
    actors: &one {hero: {pawn: Novice}}
    steps:
      - activate: {ability: Nested}
      - expect: {attributes: {Note: 82}}
  - name: a list takes steps as an argument, and its wait holds the caller
    actors: *one
    steps:
      - activate: {ability: Delayed}
      - wait: 0.9
      - expect: {attributes: {Note: 0}, no_tags: [State.Buffed]}
      - wait: 0.1
      - expect: {attributes: {Note: 8}, tags: [State.Buffed]}
  - name: an effect adds to the tags that it inherits, and replaces a number
    actors: *one
    steps:
      - apply_effect: {effect: LongBuff}
      - wait: 2
      - expect: {tags: [State.Buffed, State.Lasting], attributes: {Power: 4}}
  - name: a pawn rebinds an inherited input, and null takes a key away
    actors: *one
    steps:
      - activate: {ability: Cantrip}
      - press: {input: Input.Cast}
      - expect: {attributes: {Mana: 10}, not_granted: [Spell]}
      - add_tag: {tag: State.Silenced}
      - activate: {ability: Cantrip}
      - expect: {activation: blocked_tags}
