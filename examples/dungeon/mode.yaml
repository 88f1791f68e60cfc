# Up to four go down together, with ten lives between them. They win when the Lich falls.

match:
  pawn: Adventurer
  level: Crypt
  max_players: 4
  teams: 1
  time_limit: 900
  attribute_sets: [Party]
  abilities: [LoseLife, RunOutOfTime, DropLoot, Triumph]

attribute_sets:
  Party: {Lives: {default: 10, min: 0}}
  Vitals:
    MaxHealth: 100
    Health: {default: 100, min: 0, max: MaxHealth, tag_at_min: State.Dead, event_at_min: Event.Death}
    Power: 10
    Armour: 0
    MoveSpeed: 500
    Healing: {meta: true, fills: [Health]}
    # Every blow passes through here: first armour, then a ward that leaves one point of health.
    Damage:
      meta: true
      drains: [Health]
      event: Event.Damaged
      incoming: "if(has_tag(target, State.Warded), min(armoured(amount), target.Health - 1), armoured(amount))"

formulas:
  armoured: {arguments: [damage], value: damage * 100 / (100 + target.Armour)}

effects:
  Blow: {modifiers: [{attribute: Damage, magnitude: source.Power}], cues: [Cue.Hit]}
  OneLifeLess: {modifiers: [{attribute: Lives, magnitude: -1}]}

abilities:
  LoseLife:
    triggers: [{event: Event.Match.Kill, target_tags: {none: [Monster]}}]
    run:
      - apply_effect: OneLifeLess
      - if: {when: match.Lives == 0, then: [{end_match: 0}]}

  RunOutOfTime: {triggers: [{event: Event.Match.TimeLimit}], run: [{end_match: 0}]}

  DropLoot:
    triggers: [{event: Event.Match.Kill, target_tags: {all: [Monster]}}]
    run:
      - roll_loot: {table: Remains, to: event_target}
      - despawn: {to: event_target}

  Triumph:
    triggers: [{event: Event.Match.Kill, target_tags: {all: [Monster.Boss]}}]
    run:
      - roll_loot: {table: Gear, to: players, into: bag, level: 3}
      - wait: 5
      - end_match: 1
