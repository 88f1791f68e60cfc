# One ability for each kind of target data that a player can choose. Each leaves a trace.
attribute_sets:
  Core: {Health: {default: 100, min: 0}, Noted: 0, Gold: {default: 9007199254740991, persist: true}}
effects:
  Wound: {modifiers: [{attribute: Health, magnitude: -25}]}
  Note: {modifiers: [{attribute: Noted, op: override, magnitude: caller(Data.Value)}]}
  Glow: {duration: 1000, granted_tags: [State.Glowing.Blue]}
abilities:
  Shoot:
    cooldown: 50
    run:
      - wait_target_data:
          targeting: {kind: line, range: 2000}
          on_valid: [{apply_effect: {effect: Wound, to: targets}}]
  Curse:
    run:
      - wait_target_data:
          targeting: {kind: actor, range: 2000}
          on_valid: [{apply_effect: {effect: Glow, to: targets}}]
  Pick:
    run:
      - wait_target_data:
          targeting: {kind: enum, values: [Red, Blue]}
          on_valid: [{switch: {Blue: [{apply_effect: Glow}]}}]
  Swap:
    run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]
  Dial:
    run:
      - wait_target_data:
          targeting: {kind: struct, fields: {power: {type: float, min: 0, max: 10}}}
          on_valid: [{apply_effect: {effect: Note, caller: {Data.Value: data.power}}}]
  Mark:
    run:
      - wait_target_data: {targeting: {kind: ground, range: 1000}, confirmation: user_confirmed}
items:
  Stick: {}
  Bow: {attributes: {Arrows: 7, Kills: {default: 16777217, persist: true}}}
pawns:
  Hero:
    attribute_sets: [Core]
    abilities: [{ability: Shoot, input: Input.Fire}, Curse, Pick, Swap, Dial, Mark]
    inventory: [Stick, Stick, Bow]
  Post: {attribute_sets: [Core]}
levels:
  Field:
    floor: true
    spawns: [{at: [0, 0, 88]}]
    actors: [{pawn: Post, at: [0, 500, 88]}]
