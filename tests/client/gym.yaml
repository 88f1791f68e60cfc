# For tests of prediction: one of each thing that GAS cannot predict, and a target that stands still.
attribute_sets:
  Vitals:
    Health: {default: 100000, min: 0}
    Mana: {default: 100, min: 0, max: 100, replicate: owner}
    Armour: 10
    Luck: {default: 7, replicate: none}
    Mark: 0
    MoveSpeed: 600

effects:
  Bullet: {modifiers: [{attribute: Health, magnitude: -1}], cues: [Cue.Impact]}
  Stun: {duration: 3, granted_tags: [State.Stunned], cues: [Cue.Stunned]}
  Coma: {duration: 600, granted_tags: [State.Stunned]}
  Fury:
    duration: 5
    modifiers: [{attribute: Armour, magnitude: 5}]
    granted_tags: [State.Furious]
    cues: [Cue.Furious]
  Trance:
    duration: 2.05
    period: 0.13
    executions:
      - let: {gain: 1 + source.Armour / 23}
        modifiers: [{attribute: Mana, magnitude: gain}]
    cues: [Cue.Trance]
  Haste: {duration: 0.7, modifiers: [{attribute: MoveSpeed, op: multiply, magnitude: 1.4}]}
  Ward: {duration: 60, granted_tags: [State.Warded], cues: [Cue.Warded]}
  Marking: {modifiers: [{attribute: Mark, op: override, magnitude: caller(Data.Mark)}]}

montages:
  Roar: {length: 1}
  Nod: {length: 0.1}

abilities:
  # Its cooldown is no whole number of ticks.
  Fire:
    activate_on: held
    cooldown: 0.11
    run:
      - cue: Cue.Fire
      - wait_target_data:
          targeting: {kind: line, range: 5000, filter: {team: enemies}}
          on_valid: [{apply_effect: {effect: Bullet, to: targets}}]
  Rage:
    cost: {Mana: 30}
    cooldown: 4
    blocked_tags: [State.Stunned]
    owned_tags: [State.Roaring]
    run: [{cue: Cue.Roar}, {send_event: Event.Rage}, {play_montage: Roar}]
  Frenzy:
    triggers: [{event: Event.Rage}]
    run: [{apply_effect: Fury}]
  Nod: {blocked_tags: [State.Stunned], run: [{play_montage: Nod}]}
  Meditate: {cooldown: 1.01, run: [{apply_effect: Trance}]}
  Purge: {cost: {Mana: 3}, run: [{remove_effect: Trance}, {remove_effect: Fury}]}
  Hurry: {cost: {Mana: 5}, cooldown: 0.5, run: [{apply_effect: Haste}]}
  Jump: {blocked_tags: [State.Airborne], run: [jump]}
  Guard: {cooldown: 50, run: [{apply_effect: Ward}]}
  Dash:
    cooldown: 0.6
    run:
      - wait_target_data:
          targeting: {kind: enum, values: [Forward, Backward, Left, Right], server: input_direction}
          on_valid: [{root_motion: {direction: target_data, distance: 300, duration: 0.25}}]
  Throw:
    containers: {Container.Ball: {effects: [Bullet]}}
    run:
      - make_container_spec: {tag: Container.Ball, as: ball}
      - spawn_projectile: {spec: ball, speed: 500, radius: 10, range: 1000}
  Point:
    run:
      - wait_target_data:
          targeting: {kind: ground, range: 2000}
          confirmation: user_confirmed
          on_valid: [{cue: Cue.Pointed}]
  Pick:
    run:
      - wait_target_data:
          targeting: {kind: struct, fields: {number: {type: int, min: 0, max: 9}}}
          on_valid: [{apply_effect: {effect: Marking, caller: {Data.Mark: data.number}}}]
  Gamble:
    cost: {Mana: 10}
    cooldown: 1
    run:
      - set: {roll: random()}
      - apply_effect: Haste
      - wait: 0.5
      - apply_effect: {effect: Marking, caller: {Data.Mark: roll}}
  Wink: {net: local_only, run: [{cue: Cue.Wink}, {wait: 0.5}, {cue: Cue.Wink}]}
  Pray: {net: server_only, run: [{wait: 0.2}, {apply_effect: Fury}]}

pawns:
  Athlete:
    attribute_sets: [Vitals]
    abilities:
      [{ability: Fire, input: Input.Fire}, Rage, Frenzy, Nod, Meditate, Purge, Hurry, Jump, Guard,
       Dash, Throw, Point, Pick, Gamble, Wink, Pray]

levels:
  Gym:
    floor: true
    boxes:
      - {center: [-700, 0, 150], half_extent: [25, 900, 150]}
      - {center: [0, -500, 20], half_extent: [300, 200, 20]}
    spawns:
      - {at: [0, 0, 88], yaw: 0, team: 1}
      - {at: [2000, 0, 88], yaw: 180, team: 2}

match: {pawn: Athlete, level: Gym, teams: 2}
