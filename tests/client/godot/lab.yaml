# One of each thing that the addon has a signal for. In Godot's frame the first spawn is at
# (2, 0.88, -1) and faces +X, with the Dummy 8 m ahead.
attribute_sets:
  Vitals:
    MaxHealth: 120
    Health: {default: 100, min: 0, max: MaxHealth, tag_at_min: State.Dead}
    Mana: {default: 50, min: 0, replicate: owner}
    Noted: 0
    Gold: {default: 9007199254740991, keep: match}
  Weather: {Wind: 3}

effects:
  Wound: {modifiers: [{attribute: Health, magnitude: -25}], cues: [Cue.Hit.Body]}
  Slay: {modifiers: [{attribute: Health, magnitude: -1000}]}
  Note: {modifiers: [{attribute: Noted, op: override, magnitude: caller(Data.Value)}]}
  Glow:
    duration: 1000
    stacking: {limit: 3}
    granted_tags: [State.Glowing.Blue]
    cues: [Cue.Glow]
  Stun: {duration: infinite, granted_tags: [State.Stunned]}

montages:
  Roar: {length: 500}
  Combo: {length: 500, sections: {Start: 0, Finish: 300}}

abilities:
  Shoot:
    run:
      - wait_target_data:
          targeting: {kind: line, range: 2000}
          on_valid: [{apply_effect: {effect: Wound, to: targets}}]
  Execute:
    run:
      - wait_target_data: {targeting: {kind: actor, range: 5000}}
      - apply_effect: {effect: Slay, to: targets}
      - add_score: 2
  Crouch: {owned_tags: [State.Crouched], run: [wait_input_release]}
  Rage:
    cost: {Mana: 30}
    blocked_tags: [State.Stunned]
    security: client_or_server
    run: [{cue: {tag: Cue.Roar, magnitude: 7}}, {play_montage: {montage: Roar, rate: 2}}]
  Combo:
    security: client_or_server
    run:
      - play_montage: Combo
      - wait_input_press: {on_press: [{jump_to_section: Finish}]}
  Dodge: {cooldown: {duration: 40, charges: 2}, run: []}
  Refresh: {run: [{remove_effect: Cooldown.Dodge}]}
  Shine: {run: [{apply_effect: Glow}]}
  Dim: {run: [{remove_effect: Glow}]}
  Pick:
    run:
      - wait_target_data: {targeting: {kind: enum, values: [Stay, Turn]}}
      - switch: {Turn: [{set_pawn: Ogre}]}
  Dial:
    run:
      - wait_target_data: {targeting: {kind: struct, fields: {power: {min: 0, max: 10}}}}
      - apply_effect: {effect: Note, caller: {Data.Value: data.power}}
  Meteor:
    containers: {Container.Blast: {effects: [Wound]}}
    run:
      - wait_target_data: {targeting: {kind: ground, range: 1500}, confirmation: user_confirmed}
      - make_container_spec: {tag: Container.Blast, as: blast}
      - spawn_area: {spec: blast, radius: 150, delay: 500}
  Single: {run: [{wait_target_data: {targeting: {kind: actor, range: 5000}, confirmation: user_confirmed}}]}
  Throw:
    containers: {Container.Ball: {effects: [Wound]}}
    run:
      - make_container_spec: {tag: Container.Ball, as: ball}
      - spawn_projectile: {spec: ball, speed: 50, radius: 20}
  Build: {run: [{spawn_pawn: {pawn: Wall, offset: [300, 0, 0]}}]}
  Raze: {run: [{despawn: {to: summons}}]}
  Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}}}, switch_item]}
  Drop: {run: [{drop_item: {slot: 3}}]}
  Loose: {cost: {item.Arrows: 1}, run: []}
  Win: {run: [end_match]}
  Blink: {run: [{blink: 100}]}

items:
  Stick: {}
  Bow: {attributes: {Arrows: {default: 7, min: 0, max: 9}}, abilities: [Loose]}
  Ore: {stack: 20}

pawns:
  Hero:
    attribute_sets: [Vitals]
    crouch: {when: {all: [State.Crouched]}, half_height: 50}
    inventory: {items: [Stick, Bow, Ore, Ore], keep: match}
    abilities:
      [{ability: Shoot, input: Input.Fire}, {ability: Crouch, input: Input.Crouch},
       {ability: Combo, input: Input.Combo}, {ability: Shine, input: Input.Shine}, Execute, Rage,
       Dodge, Refresh, Dim, Pick, Dial, Meteor, Single, Throw, Build, Raze, Swap, Drop, Win]
  Ogre: {extends: Hero, movement: {radius: 45}}
  Dummy: {attribute_sets: [Vitals]}
  Wall: {body: {box: [10, 200, 100]}}
  Flag: {body: none}

levels:
  Lab:
    floor: true
    boxes: [{center: [3000, 1000, 200], half_extent: [100, 300, 200]}]
    spawns: [{at: [100, 200, 88], yaw: 90, team: 1}, {at: [-1000, -1000, 88], team: 2}]
    actors: [{pawn: Dummy, at: [100, 1000, 88], yaw: 180}, {pawn: Flag, at: [-2000, 0, 88]}]

match: {pawn: Hero, teams: 2, time_limit: 600, attribute_sets: [Weather]}
