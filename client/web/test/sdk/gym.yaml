# One of each thing that the client shows, and an ability for each kind of target data.
attribute_sets:
  Vitals:
    MaxHealth: 500
    Health: { default: 500, min: 0, max: MaxHealth, tag_at_min: State.Dead }
    Mana: { default: 40, min: 0, max: 40, replicate: owner }
    Noted: 0
    Gold: 9007199254740991

effects:
  Wound: { modifiers: [{ attribute: Health, magnitude: -25 }], cues: [Cue.Impact] }
  Doom: { modifiers: [{ attribute: Health, magnitude: -500 }] }
  Note: { modifiers: [{ attribute: Noted, op: override, magnitude: caller(Data.Value) }] }
  Glow: { duration: 1000, granted_tags: [State.Glowing.Blue], cues: [Cue.Glow] }
  Mark: { duration: infinite, granted_tags: [State.Marked] }
  Stun: { duration: 1000, granted_tags: [State.Stunned] }

montages:
  Roar: { length: 1000 }

abilities:
  Shoot:
    cost: { Mana: 30 }
    cooldown: 50
    blocked_tags: [State.Stunned]
    run:
      - cue: Cue.Fire
      - wait_target_data:
          targeting: { kind: line, range: 2000 }
          on_valid: [{ apply_effect: { effect: Wound, to: targets } }]
  Hum: { activate_on: held, cooldown: 0.1, run: [{ cue: Cue.Hum }] }
  Zap:
    run:
      - wait_target_data:
          targeting: { kind: line, range: 2000 }
          on_valid: [{ apply_effect: { effect: Mark, to: targets } }]
  Faint: { net: server_only, run: [{ apply_effect: Stun }] }
  Roar: { security: client_or_server, run: [{ play_montage: Roar }] }
  Curse:
    run:
      - wait_target_data:
          targeting: { kind: actor, range: 2000 }
          on_valid: [{ apply_effect: { effect: Mark, to: targets } }]
  Pick:
    run:
      - wait_target_data:
          targeting: { kind: enum, values: [Red, Blue] }
          on_valid: [{ switch: { Blue: [{ apply_effect: Glow }] } }]
  Swap:
    run: [{ wait_target_data: { targeting: { kind: item_switch }, on_valid: [switch_item] } }]
  Dial:
    run:
      - wait_target_data:
          targeting: { kind: struct, fields: { power: { type: float, min: 0, max: 10 } } }
          on_valid: [{ apply_effect: { effect: Note, caller: { Data.Value: data.power } } }]
  Point:
    run:
      - wait_target_data: { targeting: { kind: ground, range: 1000 }, confirmation: user_confirmed }

items:
  Stick: {}
  Bow: { attributes: { Arrows: 7 } }

pawns:
  Hero:
    attribute_sets: [Vitals]
    abilities:
      [
        { ability: Shoot, input: Input.Fire },
        { ability: Hum, input: Input.Hum },
        Zap,
        Faint,
        Roar,
        Curse,
        Pick,
        Swap,
        Dial,
        Point,
      ]
    inventory: [Stick, Bow]
  Post: { attribute_sets: [Vitals] }

levels:
  Gym:
    floor: true
    boxes:
      - { center: [-900, 0, 150], half_extent: [25, 400, 150] }
      - { center: [0, -900, 20], half_extent: [300, 200, 20] }
    meshes: [{ file: ramp.obj, up: z }]
    spawns: [{ at: [0, 0, 88], team: 1 }, { at: [0, -400, 88], team: 2 }]
    actors: [{ pawn: Post, at: [0, 500, 88] }]

match: { pawn: Hero, level: Gym, teams: 2, time_limit: 900 }
