# Rule T4: the server rolls a spread, and a claim gives only its aim and its view.
content:
  attribute_sets: {Core: {Health: 100}}
  effects: {Pellet: {modifiers: [{attribute: Health, magnitude: -1}]}}
  abilities:
    Shotgun:
      containers: &pellets {Container.Shot: {effects: [Pellet], per_hit: true}}
      run:
        - wait_target_data:
            targeting: {kind: line, range: 2000, count: 8, spread: 12}
            on_valid: &shoot
              - make_container_spec: {tag: Container.Shot, as: shot}
              - add_targets: shot
              - apply_container_spec: shot
    Pattern:
      containers: *pellets
      run:
        - wait_target_data:
            targeting: {kind: line, range: 2000, count: 8, spread: 12, pattern: fixed}
            on_valid: *shoot
    Nova:
      containers: *pellets
      run: [{wait_target_data: {targeting: {kind: sphere, radius: 300 + random()}, on_valid: *shoot}}]
  pawns: {Hero: {attribute_sets: [Core], abilities: [Shotgun, Pattern, Nova]}}

scenarios:
  - name: T4 the pellets that a claim lists change nothing
    actors: &close
      me: {control: client}
      foe: {at: [150, 0, 88]}
      aside: {at: [0, 900, 88]}
    steps:
      - aim: {at: foe}
      - activate: {ability: Shotgun}
      - target_data: {ability: Shotgun, hits: []}
      - expect: {actor: foe, attributes: {Health: 92}}
      - activate: {ability: Shotgun}
      - target_data: {ability: Shotgun, hits: [aside, me]}
      - expect: {target_data: valid}
      - expect: {actor: foe, attributes: {Health: 84}}
      - expect: {actor: aside, attributes: {Health: 100}}

  - name: T4 D5 the server traces its pellets against the view, which may be too old
    actors: *close
    steps:
      - aim: {at: foe}
      - wait: 1
      - teleport: {actor: foe, at: [0, -900, 88]}
      - wait: 0.1
      - activate: {ability: Shotgun}
      - target_data: {ability: Shotgun, hits: [foe]}
      - expect: {actor: foe, attributes: {Health: 100}}
      - activate: {ability: Shotgun}
      - target_data: {ability: Shotgun, hits: [], view_age: 0.3}
      - expect: {actor: foe, attributes: {Health: 92}}
      - activate: {ability: Shotgun}
      - target_data: {ability: Shotgun, hits: [], view_age: 0.6}
      - expect: {target_data: too_old}

  - name: T4 a targeting with random() in it is the server's to find
    actors: *close
    steps:
      - activate: {ability: Nova}
      - target_data: {ability: Nova, hits: [aside]}
      - expect: {actor: foe, attributes: {Health: 99}}

  - name: T4 a fixed pattern is the same for every shot
    seed: 1
    actors: &far {me: {}, foe: {at: [600, 0, 88]}}
    steps: &two_patterns
      - aim: {at: foe}
      - activate: {ability: Pattern}
      - expect: {actor: foe, attributes: {Health: 95}}
      - wait: 0.3
      - activate: {ability: Pattern}
      - expect: {actor: foe, attributes: {Health: 90}}

  - name: T4 and for every seed
    seed: 2
    actors: *far
    steps: *two_patterns
