# A shooting range, for tests of the server. Nothing in it moves or heals by itself.
attribute_sets:
  Vitals:
    Health: {default: 100, min: 0}
    Mana: {default: 100, min: 0, replicate: owner, persist: true}
    MoveSpeed: 600

effects:
  Bullet: {modifiers: [{attribute: Health, magnitude: -25}]}
  Bandage: {modifiers: [{attribute: Health, magnitude: 5}]}

abilities:
  # A refused claim costs nothing. The cooldown outlasts any test, and is too short to be stored.
  Shoot:
    cost: {Mana: 10}
    cooldown: 55
    run:
      - wait_target_data:
          targeting: {kind: line, range: 2000, filter: {team: enemies}}
          on_valid: [commit, {apply_effect: {effect: Bullet, to: targets}}]
  Wave:
    run: [end]
  # No pawn has this one.
  Heal:
    run: [{apply_effect: Bandage}]

pawns:
  Shooter: {attribute_sets: [Vitals], abilities: [Shoot, Wave]}
  Giant: {attribute_sets: [Vitals], attributes: {Health: 1000}}

levels:
  Range:
    floor: true
    boxes: [{center: [0, 500, 200], half_extent: [200, 10, 200]}]
    spawns:
      - {at: [0, 0, 88], yaw: 0, team: 1}
      - {at: [500, 0, 88], yaw: 180, team: 2}
      - {at: [0, 1000, 88], yaw: 270, team: 3}

match: {pawn: Shooter, level: Range, max_players: 3, teams: 3}
