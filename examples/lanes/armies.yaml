# Creeps, towers and bases, which the server plays.

pawns:
  Creep:
    attribute_sets: [Vitals]
    attributes: {Bounty: 30}
    abilities: [March, Strike]
    effects: [Veteran]
    movement: {radius: 30, half_height: 60, eye_height: 40, speed: 350}
  Building:
    attribute_sets: [Vitals]
    attributes: {MaxHealth: 1000, Health: 1000, Bounty: 200}
  Tower:
    extends: Building
    tags: [Building.Tower]
    attributes: {Power: 45}
    abilities: [Guard]
    body: {box: [70, 70, 200], blocks: [movement]}
    movement: {eye_height: 180}
  Base:
    extends: Building
    tags: [Building.Base]
    effects: [Fortified]
    body: {box: [120, 120, 120], blocks: [movement]}

effects:
  Fortified: {duration: infinite, granted_tags: [State.Fortified]}
  # Later waves hit harder, so that no siege lasts for ever.
  Veteran: {duration: infinite, modifiers: [{attribute: Power, magnitude: snapshot(4 * match.Wave)}]}

abilities:
  March:
    activate_on: grant
    run:
      - repeat:
          every: 0.5
          do:
            - select: {targeting: {kind: sphere, radius: 600, max_targets: 1, filter: {team: enemies}}}
            - if:
                when: target_count > 0
                then: [{move_to_target: 180}]
                else:
                  - if: {when: team(source) == 1, then: [{follow_route: Eastward}], else: [{follow_route: Westward}]}

  Strike:
    activate_on: grant
    run:
      - repeat:
          every: 1
          do:
            - select: {targeting: {kind: sphere, radius: 220, max_targets: 1, filter: {team: enemies}}}
            - apply_effect: {effect: Blow, to: targets}

  # Creeps before champions, and the nearest of those.
  Guard:
    activate_on: grant
    run:
      - repeat:
          every: 1
          do:
            - select:
                targeting: {kind: sphere, radius: 800, filter: {team: enemies}}
                order_by: is_player(target)
                limit: 1
            - apply_effect: {effect: Blow, to: targets}
