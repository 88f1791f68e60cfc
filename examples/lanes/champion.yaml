# The players' pawn. Its gold, level and bag last for the match, through death.

attribute_sets:
  Career:
    MoveSpeed: 500
    Gold: {default: 300, min: 0, keep: match}
    Level: {default: 1, keep: match, replicate: all}
    Experience: {min: 0, keep: match}
    Learning: {meta: true, fills: [Experience], event: Event.Learned}

pawns:
  Champion:
    attribute_sets: [Vitals, Career]
    attributes: {MaxHealth: 400, Health: 400, Power: 30, Bounty: 120}
    effects: [Growth]
    inventory: {size: 6, keep: match}
    abilities:
      - {ability: Shoot, input: Input.Attack}
      - {ability: Nova, input: Input.Nova}
      - {ability: Drink, input: Input.Drink}
      - {ability: Buy, input: Input.Buy}
      - {ability: Sell, input: Input.Sell}
      - LevelUp
    immobile_if: {any: [State.Dead]}
    respawn: {when: {any: [State.Dead]}, after: 3 + 2 * source.Level}

effects:
  Growth: {duration: infinite, modifiers: [{attribute: Power, magnitude: 6 * (target.Level - 1)}]}
  NextLevel: {modifiers: [{attribute: Level, magnitude: 1}]}
  Blast: {extends: Blow, modifiers: [{attribute: Damage, magnitude: 30 + 20 * level}]}
  Heal: {modifiers: [{attribute: Healing, magnitude: 150}]}

formulas:
  has_earned_a_level: source.Experience >= 100 * source.Level * source.Level

abilities:
  Action: {blocked_tags: [State.Dead]}

  Shoot:
    extends: Action
    activate_on: held
    cooldown: 0.6
    run:
      - wait_target_data: {targeting: {kind: line, range: 700, filter: {team: enemies}}}
      - apply_effect: {effect: Blow, to: targets}

  Nova:
    extends: Action
    cooldown: 6
    containers:
      Container.Nova: {targeting: {kind: sphere, radius: 450, filter: {team: enemies}}, effects: [Blast]}
    run: [{apply_container: Container.Nova}]

  Drink:
    extends: Action
    when: source.Health < source.MaxHealth
    run: [{take_item: Potion}, {apply_effect: Heal}]

  LevelUp:
    triggers: [{event: Event.Learned}]
    when: has_earned_a_level()
    run:
      - apply_effect: NextLevel
      - level_ability: {ability: Nova, keep: match}
      - cue: Cue.LevelUp
