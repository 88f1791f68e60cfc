# Stealth, true sight and smoke: rules V2 and V3.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
  effects:
    Hurt: {modifiers: [{attribute: Health, magnitude: "if(hit_zone(Head), -30, -10)"}]}
  abilities:
    Rifle:
      run:
        - wait_target_data:
            targeting: {kind: line, range: 3000}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Hex:
      run:
        - wait_target_data:
            targeting: {kind: actor, range: 3000, filter: {team: enemies}}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Nova:
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 900}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Glare:
      run:
        - wait_target_data:
            targeting: {kind: cone, range: 900, angle: 90, filter: {seen: true}}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Seeker:
      containers: {Container.Hurt: {effects: [Hurt]}}
      run:
        - make_container_spec: {tag: Container.Hurt, as: shot}
        - spawn_projectile: {spec: shot, speed: 1000, homing: 720}
    Hunt:
      activate_on: grant
      run:
        - repeat:
            every: 0.2
            do:
              - wait_target_data:
                  targeting: {kind: sphere, radius: 3000, filter: {team: enemies}}
                  on_valid: [move_to_target]
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Rifle, Hex, Nova, Glare, Seeker]
      zones: {Head: {above: 99}}
      hidden_if: {all: [State.Hidden]}
      true_sight: {when: {all: [State.Gem]}}
    Hound: {abilities: [Hunt], true_sight: {radius: 300}}
    Smoke: {body: {box: [100, 200, 200], blocks: [sight]}}

scenarios:
  - name: V3 the hidden cannot be picked, but a blast and a shot reach them
    actors: &pair {a: {team: 1}, b: {team: 2, at: [500, 0, 88]}}
    steps:
      - add_tag: {actor: b, tag: State.Hidden}
      - wait: 0.5
      - activate: {ability: Hex}
      - activate: {ability: Glare}
      - expect: {actor: b, attributes: {Health: 100}}
      - activate: {ability: Nova}
      - activate: {ability: Rifle}
      - expect: {actor: b, attributes: {Health: 80}}

  - name: V2 true sight by a tag shows them
    actors: *pair
    steps:
      - add_tag: {actor: b, tag: State.Hidden}
      - add_tag: {tag: State.Gem}
      - wait: 0.5
      - activate: {ability: Hex}
      - expect: {actor: b, attributes: {Health: 90}}

  - name: V2 a pawn of the server's chases the hidden only within its true sight
    actors: {b: {team: 1, at: [1000, 0, 88]}, hound: {pawn: Hound, team: 2, at: [0, 5000, 88]}}
    steps:
      - add_tag: {tag: State.Hidden}
      - teleport: {actor: hound, at: [0, 0, 88]}
      - wait: 1
      - expect: {actor: hound, position: [0, 0, 88]}
      - teleport: {at: [280, 0, 88]}
      - wait: 1
      - expect: {actor: hound, position: [280, 0, 88], within: 100}

  - name: V3 a claim on the hidden is refused, and one on those behind them is not
    actors: {a: {team: 1, control: client}, b: {team: 2, at: [300, 0, 88]}, c: {team: 2, at: [600, 0, 88]}}
    steps:
      - add_tag: {actor: b, tag: State.Hidden}
      - wait: 0.5
      - activate: {ability: Rifle}
      - target_data: {ability: Rifle, hits: [b]}
      - expect: {target_data: hidden}
      - expect: {actor: b, attributes: {Health: 100}}
      - activate: {ability: Rifle}
      - target_data: {ability: Rifle, hits: [c]}
      - expect: {target_data: valid}
      - expect: {actor: c, attributes: {Health: 90}}
      - expect: {actor: b, attributes: {Health: 90}}

  - name: V3 a player's blast reaches those that it could not claim
    actors: {a: {team: 1, control: client}, b: {team: 2, at: [300, 0, 88]}}
    steps:
      - add_tag: {actor: b, tag: State.Hidden}
      - wait: 0.5
      - activate: {ability: Nova}
      - target_data: {ability: Nova, hits: []}
      - expect: {actor: b, attributes: {Health: 90}}

  - name: V3 a projectile does not home on the hidden
    actors: {a: {team: 1}, b: {team: 2, at: [700, 500, 88]}}
    steps:
      - wait: 0.5
      - activate: {ability: Seeker}
      - wait: 1.5
      - expect: {actor: b, attributes: {Health: 90}}
      - add_tag: {actor: b, tag: State.Hidden}
      - wait: 0.5
      - activate: {ability: Seeker}
      - wait: 1.5
      - expect: {actor: b, attributes: {Health: 90}}

  - name: V3 smoke hides, and is itself no target
    actors: {a: {team: 1}, smoke: {pawn: Smoke, at: [400, 0, 200]}, b: {team: 2, at: [800, 0, 88]}}
    steps:
      - wait: 0.5
      - activate: {ability: Hex}
      - expect: {actor: b, attributes: {Health: 100}}
      - activate: {ability: Rifle}
      - expect: {actor: b, attributes: {Health: 90}}
      - teleport: {actor: b, at: [400, 700, 88]}
      - wait: 0.5
      - activate: {ability: Hex}
      - expect: {actor: b, attributes: {Health: 80}}
