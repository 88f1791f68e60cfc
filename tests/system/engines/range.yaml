# For a client on each platform: room to walk with nothing in the way, and a Target in the middle.
# A checked hit scores for the shooter, so that the server too can say who landed one.
attribute_sets:
  Vitals:
    Health: {default: 1000000, min: 0}

effects:
  Bullet: {modifiers: [{attribute: Health, magnitude: -1}], cues: [Cue.Impact]}

abilities:
  Fire:
    activate_on: held
    cooldown: 0.25
    run:
      - cue: Cue.Fire
      - wait_target_data:
          targeting: {kind: line, range: 10000, filter: {team: enemies}}
          on_valid:
            - apply_effect: {effect: Bullet, to: targets}
            - for_each: {do: [add_score]}

pawns:
  Marksman:
    attribute_sets: [Vitals]
    abilities: [{ability: Fire, input: Input.Fire}]
  Target:
    attribute_sets: [Vitals]

levels:
  Range:
    floor: true
    spawns:
      - {at: [-2500, 0, 88], yaw: 0}
      - {at: [2500, 0, 88], yaw: 180}
      - {at: [0, -2500, 88], yaw: 90}
      - {at: [0, 2500, 88], yaw: -90}
    actors: [{pawn: Target, at: [0, 0, 88]}]

# The players are one team, so the Target is their only enemy.
match: {pawn: Marksman, level: Range, teams: 1}
