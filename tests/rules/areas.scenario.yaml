# Lingering areas, an ability's and a level's own.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0}
      Damage: {meta: true, drains: [Health]}
  effects:
    Hurt: {modifiers: [{attribute: Damage, magnitude: 10 * level}]}
    Heal: {apply_if: {none: [State.Cursed]}, modifiers: [{attribute: Health, magnitude: 25}]}
    Curse: {duration: 1, granted_tags: [State.Cursed]}
    Wings: {duration: infinite, granted_tags: [State.Flying]}
  abilities:
    Cloud:
      containers: &containers {Container.Hurt: {effects: [Hurt]}}
      run:
        - &load {make_container_spec: {tag: Container.Hurt, as: gas}}
        - spawn_area: {spec: gas, radius: 200, delay: 0.5, period: 1, duration: 2, filter: {team: enemies}}
    Shockwave:
      containers: *containers
      run: [*load, {spawn_area: {spec: gas, radius: 300, line_of_sight: true, filter: {self: true}}}]
    Brazier:
      containers: *containers
      run: [*load, {spawn_area: {spec: gas, radius: 200, period: 1}}]
  pawns:
    Hero: {attribute_sets: [Core], abilities: [Cloud, Shockwave, Brazier]}
  levels:
    Walled: {floor: true, boxes: [{center: [100, 0, 200], half_extent: [5, 300, 200]}]}
    Volcano:
      floor: true
      areas:
        - {at: [0, 0, 0], half_extent: [100, 100, 10], effects: [Hurt], level: 2, filter: {tags: {none: [State.Flying]}}}
        - {at: [0, 1000, 88], radius: 100, effects: [Hurt], period: 1, filter: {team: 2}}
    Pantry:
      floor: true
      areas: [{at: [0, 0, 50], radius: 40, effects: [Heal], respawn: 2}]

scenarios:
  - name: T2 an area acts after its delay, then each period, the last as it ends
    actors: &crowd
      a: {pawn: Hero, team: 1}
      b: {pawn: Hero, team: 2, at: [230, 0, 88]}
      outside: {pawn: Hero, team: 2, at: [-240, 0, 88]}
      friend: {pawn: Hero, team: 1, at: [0, 50, 88]}
    steps:
      - activate: {ability: Cloud}
      - wait: 0.4
      - expect: {actor: b, attributes: {Health: 100}}
      - wait: 0.1
      - expect: {actor: b, attributes: {Health: 90}}
      - wait: 5
      - expect: {actor: b, attributes: {Health: 70}}
      - expect: {actor: outside, attributes: {Health: 100}}
      - expect: {actor: friend, attributes: {Health: 100}}
  - name: an area stays where it was made, and acts on whoever is inside each time
    actors: *crowd
    steps:
      - activate: {ability: Cloud}
      - teleport: {at: [5000, 0, 88]}
      - wait: 1
      - teleport: {actor: b, at: [5000, 0, 88]}
      - teleport: {actor: outside, at: [0, 0, 88]}
      - wait: 2
      - expect: {actor: b, attributes: {Health: 90}}
      - expect: {actor: outside, attributes: {Health: 80}}
  - name: an area outlives its owner unless it has no end
    actors: *crowd
    steps:
      - activate: {ability: Cloud}
      - activate: {ability: Brazier}
      - wait: 1
      - expect: {actor: friend, attributes: {Health: 80}}
      - despawn: {actor: a}
      - wait: 5
      - expect: {actor: friend, attributes: {Health: 80}}
      - expect: {actor: b, attributes: {Health: 50}}
  - name: an area with no delay acts at once, and may be stopped by walls
    level: Walled
    actors: *crowd
    steps:
      - activate: {ability: Shockwave}
      - expect: {attributes: {Health: 90}}
      - expect: {actor: outside, attributes: {Health: 90}}
      - expect: {actor: b, attributes: {Health: 100}}
  - name: a level's areas burn those that their filters allow
    level: Volcano
    actors:
      a: {pawn: Hero}
      flier: {pawn: Hero}
      ashore: {pawn: Hero, at: [140, 0, 88]}
      home: {pawn: Hero, team: 1, at: [0, 1000, 88]}
      intruder: {pawn: Hero, team: 2, at: [0, 1000, 88]}
    steps:
      - apply_effect: {effect: Wings, to: flier}
      - wait: 1
      - expect: {attributes: {Health: 60}}
      - expect: {actor: flier, attributes: {Health: 100}}
      - expect: {actor: ashore, attributes: {Health: 100}}
      - expect: {actor: home, attributes: {Health: 100}}
      - expect: {actor: intruder, attributes: {Health: 90}}
  - name: a pickup goes to the nearest actor alone, and comes back
    level: Pantry
    actors: {a: {pawn: Hero, at: [60, 0, 88]}, b: {pawn: Hero, at: [50, 0, 88]}}
    steps:
      - wait: 2
      - expect: {attributes: {Health: 100}}
      - expect: {actor: b, attributes: {Health: 125}}
      - wait: 0.1
      - expect: {actor: b, attributes: {Health: 150}}
  - name: a pickup waits for someone that it applies to
    level: Pantry
    actors: {a: {pawn: Hero}}
    steps:
      - apply_effect: {effect: Curse}
      - wait: 0.9
      - expect: {attributes: {Health: 100}}
      - wait: 0.2
      - expect: {attributes: {Health: 125}}
