# Rules C1 to C4.
content:
  attribute_sets:
    Core: {Power: 1, Count: 0, Distance: 0}
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: level}]}
    Mark: {duration: infinite}
    Charged: {modifiers: [{attribute: Count, magnitude: snapshot(source.Power) * 10 + caller(Data.M)}]}
    Measure: {modifiers: [{attribute: Distance, magnitude: hit.distance}]}
  abilities:
    Boxes:
      triggers: [{event: Event.Use}]
      containers:
        Event.Use.Self: {targeting: {kind: self}, effects: [Tally]}
        Event.Use.Near: {targeting: &near {kind: sphere, radius: 300}, effects: [Tally, Mark]}
        Event.Use.Nobody: {effects: [Tally]}
        Event.Use.Volley: {targeting: &pellets {kind: line, range: 1000, count: 4, spread: 1}, effects: [Tally], per_pellet: false}
        Event.Use.Pellets: {targeting: *pellets, effects: [Tally]}
        Event.Use.Measure: {targeting: {kind: line, range: 1000}, effects: [Measure]}
      run: [apply_container]
    Higher:
      containers:
        Container.Near: {targeting: *near, effects: [Tally]}
      run: [{apply_container: {tag: Container.Near, level: 5}}]
    Delayed:
      containers:
        Container.Near: {targeting: *near, effects: [Charged]}
      run:
        - make_container_spec: {tag: Container.Near, caller: {Data.M: 3}, as: kept}
        - wait: 1
        - apply_container_spec: kept
    Gather:
      containers:
        Container.Near: {targeting: *near, effects: [Tally]}
      run:
        - make_container_spec: {tag: Container.Near, as: kept}
        - wait_target_data:
            targeting: {kind: sphere, radius: 1000}
            on_valid: [{add_targets: kept}, {add_targets: kept}, {apply_container_spec: kept}]
    Missile:
      containers:
        Container.Payload: {effects: [Charged]}
      run:
        - make_container_spec: {tag: Container.Payload, caller: {Data.M: 3}, as: payload}
        - spawn_projectile: {spec: payload, speed: 200, radius: 5, gravity: 0, range: 1000}
  pawns:
    Dummy:
      attribute_sets: [Core]
      abilities: [{ability: Boxes, level: 2}, Higher, Delayed, Gather, Missile]

scenarios:
  - name: C1 each tag has its own targeting and effects
    actors: &three {a: {pawn: Dummy}, near: {pawn: Dummy, at: [200, 0, 88]}, far: {pawn: Dummy, at: [0, 800, 88]}}
    steps:
      - send_event: {tag: Event.Use.Self}
      - expect: {attributes: {Count: 2}}
      - expect: {actor: near, attributes: {Count: 0}}
      - send_event: {tag: Event.Use.Near}
      - expect: {attributes: {Count: 2}, stacks: {Mark: 0}}
      - expect: {actor: near, attributes: {Count: 2}, stacks: {Mark: 1}}
      - expect: {actor: far, attributes: {Count: 0}}
  - name: C1 C2 no targeting or an unknown tag applies to nobody
    actors: *three
    steps:
      - send_event: {tag: Event.Use.Nobody}
      - send_event: {tag: Event.Use.Unknown}
      - expect: {activation: ok, attributes: {Count: 0}, inactive: [Boxes]}
      - expect: {actor: near, attributes: {Count: 0}}
  - name: C2 a spec may be made at another level
    actors: *three
    steps:
      - activate: {ability: Higher}
      - expect: {actor: near, attributes: {Count: 5}}
  - name: C2 C3 targets and snapshots are those of when the spec was made
    actors: *three
    steps:
      - activate: {ability: Delayed}
      - set_attribute: {attribute: Power, value: 9}
      - teleport: {actor: near, at: [2000, 0, 88]}
      - teleport: {actor: far, at: [100, 0, 88]}
      - wait: 1
      - expect: {actor: near, attributes: {Count: 13}}
      - expect: {actor: far, attributes: {Count: 0}}
  - name: C3 a kept spec passes over a target that has gone
    actors: *three
    steps:
      - teleport: {actor: far, at: [0, 250, 88]}
      - activate: {ability: Delayed}
      - despawn: {actor: near}
      - wait: 1
      - expect: {actor: far, attributes: {Count: 13}}
  - name: C3 a projectile's spec outlives even its source
    actors: *three
    steps:
      - aim: {at: near}
      - activate: {ability: Missile}
      - despawn: {actor: a}
      - wait: 1.5
      - expect: {actor: near, attributes: {Count: 13}}
  - name: C3 C4 added targets are hit once, however often they were found
    actors: *three
    steps:
      - activate: {ability: Gather}
      - expect: {actor: near, attributes: {Count: 1}}
      - expect: {actor: far, attributes: {Count: 1}}
  - name: C4 each pellet counts, unless the container says otherwise
    actors: *three
    steps:
      - send_event: {tag: Event.Use.Volley}
      - expect: {actor: near, attributes: {Count: 2}}
      - aim: {at: near}
      - send_event: {tag: Event.Use.Pellets}
      - expect: {actor: near, attributes: {Count: 10}}
  - name: C4 the hit goes into the effect context
    actors: {a: {pawn: Dummy}, b: {pawn: Dummy, at: [534, 0, 152]}}
    steps:
      - send_event: {tag: Event.Use.Measure}
      - expect: {actor: b, attributes: {Distance: 500}}
