# For tests of a match and of the wire: one of each thing that has to be replicated.
attribute_sets:
  Vitals:
    Health: {default: 100, min: 0, tag_at_min: State.Dead, event_at_min: Event.Death}
    Mana: {default: 100, min: 0, replicate: owner, tag_at_min: State.Drained}
    Gold: {default: 0, min: 0, replicate: owner, persist: true}
    Luck: {default: 77.125, replicate: none}
    Armor: 10

effects:
  Bullet: {modifiers: [{attribute: Health, magnitude: -10}], cues: [Cue.Hit]}
  Execute: {modifiers: [{attribute: Health, magnitude: -1000}]}
  Drain: {modifiers: [{attribute: Mana, magnitude: -1000}]}
  Pay: {modifiers: [{attribute: Gold, magnitude: caller(Data.Amount)}]}
  Stun: {duration: 2, granted_tags: [State.Debuff.Stun], cues: [Cue.Stars]}
  Guard: {duration: 60, modifiers: [{attribute: Armor, magnitude: 5}]}
  Focus: {duration: 3, period: 0.25, modifiers: [{attribute: Mana, magnitude: 1 + level / 3}]}

montages:
  Chant: {length: 4, notifies: [{at: 2, event: Event.Chanted}]}

abilities:
  Shoot:
    cost: {Mana: 1}
    cooldown: 0.5
    blocked_tags: [State.Debuff.Stun, State.Dead]
    run:
      - wait_target_data:
          targeting: {kind: line, range: 2000, filter: {team: enemies}}
          on_valid: [commit, {apply_effect: {effect: Bullet, to: targets}}]
  Spray: {activate_on: held, cooldown: 0.25, run: [{cue: {tag: Cue.Spray, magnitude: random()}}]}
  Wave: {run: [end]}
  Channel:
    cost: {Mana: 5}
    cooldown: 6
    owned_tags: [State.Channelling]
    run:
      - set: {power: 10 * level / 3}
      - play_montage: {montage: Chant, on_event: [{apply_effect: Focus}]}
      - repeat: {times: 5, every: 0.3, do: [{apply_effect: {effect: Pay, caller: {Data.Amount: power}}}]}
  Fireball:
    containers: {Container.Hit: {effects: [Bullet]}}
    run:
      - make_container_spec: {tag: Container.Hit, as: payload}
      - spawn_projectile: {spec: payload, speed: 600, radius: 12, range: 900}
  Meteor:
    run:
      - wait_target_data:
          targeting: {kind: ground, range: 2000}
          confirmation: user_confirmed
          on_valid: [{cue: Cue.Meteor}]
  Dodge:
    run:
      - wait_target_data:
          targeting: {kind: enum, values: [Forward, Backward, Left, Right]}
          on_valid: [end]
  Ultimate: {cooldown: 300, run: [end]}
  Leap: {cooldown: {duration: 100, charges: 3}, run: [end]}
  Learn: {run: [{grant_ability: {ability: Heal, level: 2}}]}
  Loot: {run: [{give_item: Sword}]}
  Turret:
    net: server_only
    triggers: [{event: Event.Turret}]
    containers: {Container.Hit: {effects: [Bullet]}}
    run:
      - make_container_spec: {tag: Container.Hit, as: payload}
      - spawn_projectile: {spec: payload, speed: 600, radius: 12, range: 900}
  Bounty:
    net: server_only
    triggers: [{event: Event.Death}]
    run:
      - set: {secret: "31337 * level"}
      - add_score: {amount: 1, to: instigator}
  # No pawn has this one.
  Heal: {run: [end]}

items:
  Rifle: {attributes: {Clip: {default: 30, min: 0, persist: true}}}
  Sword: {}

pawns:
  Hero:
    attribute_sets: [Vitals]
    inventory: [Rifle]
    respawn: {when: {any: [State.Dead]}, after: 3}
    abilities:
      [Shoot, {ability: Spray, input: Input.Spray}, Wave, Channel, Fireball, Meteor, Dodge, Ultimate,
       Leap, Learn, Loot, Turret, Bounty]

levels:
  Yard:
    floor: true
    boxes: [{center: [0, 500, 200], half_extent: [200, 10, 200]}]
    spawns:
      - {at: [0, 0, 88], yaw: 0, team: 1}
      - {at: [500, 0, 88], yaw: 180, team: 2}
      - {at: [0, 1000, 88], yaw: 270, team: 3}
  Vault:
    boxes: [{center: [4242, 0, 0], half_extent: [1, 1, 1]}]

match: {pawn: Hero, level: Yard, max_players: 3, teams: 3, score_limit: 2, time_limit: 120}
