# One of each thing that a HUD may ask of a pack, and of each that it must not learn.
attribute_sets:
  Core:
    Health: {default: 80, min: 0, max: MaxHealth}
    MaxHealth: 120
    Mana: {default: 50, min: 0, max: MaxMana}
    MaxMana: {default: 90, replicate: owner}
    Power: {default: 3, max: Ceiling}
    Ceiling: {default: 77, replicate: none}
    Doom: {default: 5, min: 1, max: 666, replicate: none}
    Fame: 0
effects:
  Stun: {duration: 5, granted_tags: [State.Stunned]}
  Charge: {duration: 4, granted_tags: [Cooldown.Dash], stacking: {by: target, limit: 3, grant_tags_at: 3}}
abilities:
  Bolt:
    cost: {Mana: 30}
    cooldown: 2
    blocked_tags: [State.Stunned]
    run:
      - if:
          when: 1
          then: [{wait_target_data: {targeting: {kind: line, range: 1500}}}]
  Nova:
    cost: {Mana: 4 * source.Power + level}
    cooldown: {duration: source.Power / 2}
    containers: {Container.Blast: {targeting: {kind: sphere, radius: 100 * source.Power}, effects: []}}
    run: [{apply_container: Container.Blast}]
  Dash: {cooldown: Charge, run: [{wait: 0.1}]}
  Hex:
    cost: {Mana: source.Doom}
    cooldown: {duration: 1 + random()}
    run: [{wait_target_data: {targeting: {kind: actor, range: 100 * source.Doom}}}]
  Smite:
    net: server_only
    cost: {Mana: 45}
    run: [{wait_target_data: {targeting: {kind: cone, range: 4321, angle: 30}}}]
  Gamble: {when: random() < 0.3, cooldown: 1, run: [{wait: 0.1}]}
  Omen: {when: source.Doom > 9, run: [{wait: 0.1}]}
  Charged:
    run: [{wait_target_data: {targeting: {kind: line, range: 500 + 100 * held}}}]
  Ungranted: {run: [{wait: 1}]}
items:
  Pistol: {attributes: {Clip: {default: 5, min: 0, max: 8}}}
  Rifle: {attributes: {Clip: {default: 20, min: 0, max: 30}}}
pawns:
  Mage:
    attribute_sets: [Core]
    abilities: [{ability: Bolt, input: Input.Fire}, {ability: Nova, level: 2}, Dash, Hex, Smite, Gamble, Omen, Charged]
    inventory: [Rifle, Pistol]
levels:
  Hall:
    floor: true
    boxes: [{center: [0, 900, 50], half_extent: [10, 20, 50]}]
    spawns: [{at: [0, 0, 88]}, {at: [500, 0, 88]}]
match: {pawn: Mage, level: Hall}
