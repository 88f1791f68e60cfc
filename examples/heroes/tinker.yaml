# The Tinker wears one enemy down, with a turret beside it.

pawns:
  Tinker:
    extends: Hero
    abilities:
      - {ability: Beam, input: Input.Attack}
      - {ability: BuildTurret, input: Input.First}
      - {ability: Swap, input: Input.Second}
      - {ability: Overclock, input: Input.Ultimate}
  Turret:
    attribute_sets: [Vitals]
    attributes: {Health: 80}
    abilities: [Sentry, PayBuilder]
    movement: {half_height: 50, eye_height: 40}

effects:
  # Each attacker has its own count on a victim.
  Focus: {duration: 0.6, stacking: {by: source, limit: 8}}
  Overclocked: {duration: 8, granted_tags: [State.Overclocked], cues: [Cue.Overclocked]}

formulas:
  boosted: {arguments: [damage], value: "damage * if(has_tag(source, State.Overclocked), 2, 1)"}

abilities:
  Beam:
    extends: Weapon
    cooldown: 0.2
    run:
      - wait_target_data: {targeting: {kind: line, range: 1000, filter: {team: enemies}}}
      - call: {list: wound, with: {amount: "boosted(4 + 2 * stacks_from(source, target, Focus))"}}
      - apply_effect: {effect: Focus, to: targets}

  BuildTurret:
    extends: Action
    cooldown: 8
    run: [{spawn_pawn: {pawn: Turret, offset: [120, 0, 0], lifetime: 20, limit: 1}}]

  Sentry:
    activate_on: grant
    cancel_if: {any: [State.Dead]}
    run:
      - repeat:
          every: 0.5
          do:
            - select:
                targeting: {kind: sphere, radius: 1000, filter: {team: enemies}}
                where: is_player(target)
                order_by: target.Health
                limit: 1
            - face_target
            - call: {list: wound, with: {amount: boosted(9)}}
    on_end: [despawn]

  PayBuilder:
    extends: EarnCharge
    run: [{call: {list: earn_charge, with: {who: summoner}}}]

  Swap:
    extends: Action
    cooldown: 9
    run:
      - wait_target_data: {targeting: {kind: actor, range: 1500}}
      - select: {where: is_player(target)}
      - if: {when: target_count == 0, then: [cancel]}
      - commit
      - remember_place: Here
      - teleport: {at: target}
      - teleport: {to: targets, place: Here}

  Overclock:
    extends: Ultimate
    run: [{apply_effect: Overclocked}, {apply_effect: {effect: Overclocked, to: summons}}]
