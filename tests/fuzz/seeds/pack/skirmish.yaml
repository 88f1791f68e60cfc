# Small, as every run of the replay target loads it.
attribute_sets:
  Vitals:
    Health: {default: 20, min: 0, tag_at_min: State.Dead, event_at_min: Event.Death}
    Gold: {persist: true}
effects:
  Hit: {modifiers: [{attribute: Health, magnitude: -10 * level}]}
  Pay: {duration: level, period: 1, modifiers: [{attribute: Gold, magnitude: caller(Data.Amount)}]}
abilities:
  Shoot:
    cost: {item.Clip: 1}
    run:
      - wait_target_data:
          targeting: {kind: line, range: 2000}
          on_valid: [{apply_effect: {effect: Hit, to: targets}}]
  Leap: {cooldown: 100, run: [{blink: 100 * level}]}
  Fall: {triggers: [{event: Event.Death}], run: [{add_score: event.magnitude}]}
items:
  Gun: {attributes: {Clip: {default: 6, min: 0, persist: true}}}
pawns:
  Hero:
    attribute_sets: [Vitals]
    abilities: [{ability: Shoot, input: Input.Fire}, {ability: Leap, input: Input.Leap}, Fall]
    inventory: [Gun]
    respawn: {when: {any: [State.Dead]}, after: 0.2}
levels:
  Yard: {floor: true, spawns: [{at: [0, 0, 88], team: 1}, {at: [500, 0, 88], team: 2}]}
match: {pawn: Hero, level: Yard, teams: 2, score_limit: 5, time_limit: 60}
