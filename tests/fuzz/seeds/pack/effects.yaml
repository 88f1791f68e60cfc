curves:
  Heat: {keys: {1: 2, 5: 9}, interpolation: cubic, after: linear}
attribute_sets:
  Core:
    MaxHealth: 100
    Health: {default: 50, min: 0, max: MaxHealth, scale_with_max: true, tag_at_min: State.Dead}
    MoveSpeed: 600
    Damage: {meta: true, drains: [Health], event: Event.Hurt}
effects:
  Burn: &burn
    duration: 0.5
    period: 0.1
    chance: 0.9
    stacking: {limit: 2, duration: extend, expiry: remove_one, overflow: [Vigour]}
    active_if: {none: [State.Dead]}
    executions:
      - let: {dealt: "curve(Heat, 2) * stacks"}
        modifiers: [{attribute: Damage, magnitude: dealt}]
    on_expire: [Vigour]
  Scald: {<<: *burn, granted_tags: [State.Wet]}
  Vigour:
    duration: 0.3
    modifiers:
      - {attribute: MaxHealth, op: multiply, magnitude: 2, group: Boons}
      - {attribute: MoveSpeed, op: divide, magnitude: 0.5}
    grants: [{ability: Flinch, level: 2}]
abilities:
  Ignite:
    activate_on: held
    cooldown: {duration: 0.2, charges: 2}
    run:
      - repeat: {times: 3, every: 0.1, do: [{apply_effect: {effect: Burn, level: 2}}]}
      - change_time_left: {effect: Burn, multiply: 2, add: 1}
      - remove_effect: {effect: Burn, stacks: 1}
      - apply_effect: Scald
  Flinch: {triggers: [{event: Event.Hurt}], run: [{level_ability: {ability: Ignite, by: 1, max: 5}}]}
pawns:
  Hero: {attribute_sets: [Core], abilities: [{ability: Ignite, input: Input.Fire}]}
match: {pawn: Hero}
