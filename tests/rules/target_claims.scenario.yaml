# Rules D5 and D7: how a claimed hit is judged, and against which positions.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0}
      Damage: {meta: true, drains: [Health]}
  effects:
    Shot: {modifiers: [{attribute: Damage, magnitude: "if(hit_zone(Head), 30, 10)"}]}
  abilities:
    Rifle:
      run:
        - wait_target_data: &rifle
            targeting: &line
              kind: line
              range: 1000
              filter: {team: enemies, tags: {none: [State.Ghost]}}
            on_valid: [{apply_effect: {effect: Shot, to: targets}}]
    Sloppy: {run: [{wait_target_data: {<<: *rifle, tolerance: 100}}]}
    Patient: {run: [{wait_target_data: {<<: *rifle, max_rewind: 2}}]}
    Piercing: {run: [{wait_target_data: {<<: *rifle, targeting: {<<: *line, max_hits: 2}}}]}
    Muzzled: {run: [{wait_target_data: {<<: *rifle, targeting: {<<: *line, from: Muzzle}}}]}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Rifle, Sloppy, Patient, Piercing, Muzzled]
      sockets: {Muzzle: [60, 0, 64]}
      zones: {Head: {above: 55}}
      respawn: {when: {any: [State.Out]}, after: 0.15}
  levels:
    Pane: {floor: true, boxes: [{center: [500, 0, 200], half_extent: [1, 300, 200]}]}
    Crate: {floor: true, boxes: [{center: [500, 0, 65], half_extent: [20, 300, 65]}]}

scenarios:
  - name: D5 the tolerance widens the target
    actors: &duel
      a: {pawn: Hero, team: 1, control: client}
      b: {pawn: Hero, team: 2, at: [800, 0, 88]}
    steps:
      - aim: {at: [800, 42, 88]}
      - &fire {activate: {ability: Rifle}}
      - &claim {target_data: {ability: Rifle, hits: [b]}}
      - expect: {target_data: valid}
      - aim: {at: [800, 46, 88]}
      - *fire
      - *claim
      - expect: {target_data: missed}
      - activate: {ability: Sloppy}
      - target_data: {ability: Sloppy, hits: [b]}
      - expect: {target_data: valid}

  - name: D5 the tolerance lengthens the range, which is judged where the aim meets the capsule
    actors: *duel
    steps:
      - aim: {at: [1000, 0, 140]}
      - teleport: {actor: b, at: [1040, 0, 88]}
      - *fire
      - *claim
      - expect: {target_data: valid}
      - teleport: {actor: b, at: [1048, 0, 88]}
      - *fire
      - *claim
      - expect: {target_data: out_of_range}

  - name: D5 the tolerance never thins a wall
    level: Pane
    actors:
      a: {pawn: Hero, team: 1, control: client}
      b: {pawn: Hero, team: 2, at: [536, 0, 88]}
    steps:
      - aim: {at: b}
      - &sloppy_fire {activate: {ability: Sloppy}}
      - &sloppy_claim {target_data: {ability: Sloppy, hits: [b]}}
      - expect: {target_data: no_line_of_sight}
      - aim: {at: [536, 60, 88]}
      - *sloppy_fire
      - *sloppy_claim
      - expect: {target_data: no_line_of_sight}

  - name: D5 a muzzle that pokes through a wall does not shoot from beyond it
    level: Pane
    actors:
      a: {pawn: Hero, team: 1, control: client, at: [460, 0, 88]}
      b: {pawn: Hero, team: 2, at: [800, 0, 88]}
    steps:
      - aim: {at: b}
      - activate: {ability: Muzzled}
      - target_data: {ability: Muzzled, hits: [b]}
      - expect: {target_data: no_line_of_sight}

  - name: D5 a head above cover can be hit, and a claim that the aim misses is told by the centre
    level: Crate
    actors:
      a: {pawn: Hero, team: 1, control: client}
      b: {pawn: Hero, team: 2, at: [600, 0, 88]}
    steps:
      - aim: {at: [600, 0, 160]}
      - *fire
      - *claim
      - expect: {actor: b, attributes: {Health: 70}}
      - aim: {at: [600, 0, 400]}
      - *fire
      - *claim
      - expect: {target_data: no_line_of_sight}
      - teleport: {actor: b, at: [1500, 0, 88]}
      - *fire
      - *claim
      - expect: {target_data: out_of_range}

  - name: D5 the first failure is the reason
    level: Pane
    actors:
      a: {pawn: Hero, team: 1, control: client}
      hidden: {pawn: Hero, team: 2, at: [800, 0, 88]}
      far: {pawn: Hero, team: 2, at: [3000, 0, 88]}
      friend: {pawn: Hero, team: 1, at: [3000, 100, 88]}
      aside: {pawn: Hero, team: 2, at: [0, 500, 88]}
    steps:
      - wait: 1
      - aim: {at: hidden}
      - *fire
      - target_data: {ability: Rifle, hits: [aside, hidden, far, friend], view_age: 0.6}
      - expect: {target_data: too_old}
      - *fire
      - target_data: {ability: Rifle, hits: [aside, hidden, far, friend]}
      - expect: {target_data: filtered}
      - *fire
      - target_data: {ability: Rifle, hits: [aside, hidden, far]}
      - expect: {target_data: out_of_range}
      - *fire
      - target_data: {ability: Rifle, hits: [aside, hidden]}
      - expect: {target_data: no_line_of_sight}
      - *fire
      - target_data: {ability: Rifle, hits: [a]}
      - expect: {target_data: filtered}

  - name: D5 an enemy in the way stops a trace, and a friend does not
    actors:
      a: {pawn: Hero, team: 1, control: client}
      friend: {pawn: Hero, team: 1, at: [200, 0, 88]}
      front: {pawn: Hero, team: 2, at: [400, 0, 88]}
      b: {pawn: Hero, team: 2, at: [600, 0, 88]}
      last: {pawn: Hero, team: 2, at: [800, 0, 88]}
    steps:
      - aim: {at: last}
      - *fire
      - target_data: {ability: Rifle, hits: [front]}
      - expect: {target_data: valid}
      - *fire
      - *claim
      - expect: {target_data: missed}
      - activate: {ability: Piercing}
      - target_data: {ability: Piercing, hits: [b, front]}
      - expect: {target_data: valid}
      - activate: {ability: Piercing}
      - target_data: {ability: Piercing, hits: [front, b, last]}
      - expect: {target_data: missed}

  - name: D5 one trace does not hit two actors that stand in one place
    actors:
      a: {pawn: Hero, team: 1, control: client}
      b: {pawn: Hero, team: 2, at: [600, 0, 88]}
      twin: {pawn: Hero, team: 2, at: [600, 0, 88]}
    steps:
      - aim: {at: b}
      - *fire
      - target_data: {ability: Rifle, hits: [twin]}
      - expect: {target_data: valid}
      - *fire
      - target_data: {ability: Rifle, hits: [b, twin]}
      - expect: {target_data: missed}

  - name: D5 a view may be exactly as old as max_rewind
    actors: *duel
    steps:
      - move: {actor: b, direction: [0, 1]}
      - wait: 0.5
      - aim: {at: b}
      - wait: 0.5
      - *fire
      - target_data: {ability: Rifle, hits: [b], view_age: 0.5}
      - expect: {target_data: valid}
      - wait: 1.5
      - activate: {ability: Patient}
      - target_data: {ability: Patient, hits: [b], view_age: 2}
      - expect: {target_data: valid}

  - name: D5 a view between two ticks finds the target between its two positions
    actors: *duel
    steps:
      - move: {actor: b, direction: [0, 1]}
      - wait: 0.5
      - aim: {at: b}
      - wait: 0.3
      - *fire
      - target_data: {ability: Rifle, hits: [b], view_age: 0.24}
      - expect: {target_data: valid}
      - *fire
      - target_data: {ability: Rifle, hits: [b], view_age: 0.21}
      - expect: {target_data: missed}

  - name: D5 the owner is not rewound
    level: Pane
    actors:
      a: {pawn: Hero, team: 1, control: client, at: [600, 200, 88]}
      b: {pawn: Hero, team: 2, at: [800, 0, 88]}
    steps:
      - wait: 0.5
      - teleport: {at: [0, 0, 88]}
      - aim: {at: b}
      - *fire
      - target_data: {ability: Rifle, hits: [b], view_age: 0.2}
      - expect: {target_data: no_line_of_sight}

  - name: D7 tags are those of now
    actors: *duel
    steps:
      - aim: {at: b}
      - wait: 0.5
      - add_tag: {actor: b, tag: State.Ghost}
      - *fire
      - &claim_past {target_data: {ability: Rifle, hits: [b], view_age: 0.15}}
      - expect: {target_data: filtered}
      - wait: 0.5
      - remove_tag: {actor: b, tag: State.Ghost}
      - *fire
      - *claim_past
      - expect: {target_data: valid}

  - name: D7 a teleported actor is at one end or the other, never between
    actors: *duel
    steps:
      - wait: 0.5
      - teleport: {actor: b, at: [800, 400, 88]}
      - wait: 0.1
      - aim: {at: [800, 200, 88]}
      - *fire
      - *claim_past
      - expect: {target_data: missed}
      - *fire
      - target_data: {ability: Rifle, hits: [b], view_age: 0.116}
      - expect: {target_data: missed}
      - aim: {at: [800, 0, 88]}
      - *fire
      - *claim_past
      - expect: {target_data: valid}
      - aim: {at: b}
      - *fire
      - target_data: {ability: Rifle, hits: [b], view_age: 0.05}
      - expect: {target_data: valid}

  - name: D7 L4 one that respawned is not hit on the way, nor where it was
    actors: *duel
    steps:
      - teleport: {actor: b, at: [800, 400, 88]}
      - add_tag: {actor: b, tag: State.Out}
      - wait: 0.2
      - expect: {actor: b, position: [800, 0, 88]}
      - aim: {at: [800, 200, 88]}
      - *fire
      - target_data: {ability: Rifle, hits: [b], view_age: 0.05}
      - expect: {target_data: filtered}
      - aim: {at: [800, 400, 88]}
      - *fire
      - *claim_past
      - expect: {target_data: filtered}
