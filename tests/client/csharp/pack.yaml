# Something for each call of the binding to read or to choose.
attribute_sets:
  Core:
    Health: {default: 100, min: 0, max: 150}
    Mana: 50
    Noted: 0
    Gold: {default: 9007199254740991, persist: true}
effects:
  Wound: {modifiers: [{attribute: Health, magnitude: -25}]}
  Note: {modifiers: [{attribute: Noted, op: override, magnitude: caller(Data.Value)}]}
  Glow: {duration: 1000, granted_tags: [State.Glowing.Blue]}
abilities:
  Shoot:
    cost: {Mana: 20, Health: 1}
    cooldown: {duration: 500, charges: 2}
    run:
      - wait_target_data:
          targeting: {kind: line, range: 2000}
          on_valid: [{apply_effect: {effect: Wound, to: targets}}, {add_score: {amount: 3}}]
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
          targeting: {kind: struct, fields: {coarse: {type: float}, fine: {type: float}}}
          on_valid: [{apply_effect: {effect: Note, caller: {Data.Value: 10 * data.coarse + data.fine}}}]
  Mark:
    run: [{wait_target_data: {targeting: {kind: ground, range: 1000}, confirmation: user_confirmed}}]
  Sense:
    run: [{wait_target_data: {targeting: {kind: sphere, radius: 900}, confirmation: user_confirmed}}]
items:
  Stick: {}
  Bow: {attributes: {Arrows: 7, Kills: {default: 16777217, persist: true}}}
pawns:
  Hero:
    attribute_sets: [Core]
    abilities: [{ability: Shoot, input: Input.Attack}, Curse, Pick, Swap, Dial, Mark, Sense]
    inventory: [Stick, Stick, Bow]
  Post: {attribute_sets: [Core]}
levels:
  Field:
    floor: true
    boxes: [{center: [0, -600, 100], half_extent: [200, 10, 100]}]
    meshes: [{file: ramp.obj, up: z}]
    spawns: [{at: [0, 0, 88], yaw: 90}]
    actors: [{pawn: Post, at: [0, 500, 88]}]
match: {teams: 2}
