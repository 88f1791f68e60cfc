abilities:
  Patrol:
    activate_on: grant
    run:
      - repeat:
          every: 0.2
          do:
            - wait_target_data:
                targeting: {kind: sphere, radius: 600, max_targets: 1, filter: {team: enemies}}
            - if: {when: target_count > 0, then: [move_to_target], else: [{follow_route: {route: Rounds, loop: true}}]}
pawns:
  Guard: {attribute_sets: [Vitals], abilities: [Patrol], attributes: {MoveSpeed: 300}}
levels:
  Court:
    floor: true
    boxes: [{center: [0, 0, 150], half_extent: [400, 400, 150]}]
    places: {North: [700, 300, 0], South: [-700, 300, 0]}
    routes: {Rounds: [North, South]}
