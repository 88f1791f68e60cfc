# What is aimed at, overlapped or passed through is hit.
content:
  attribute_sets:
    Vitals: {Health: 100}
  effects:
    Hurt: {modifiers: [{attribute: Health, magnitude: "-if(hit_zone(Head), 50, 10)"}]}
    Nick: {modifiers: [{attribute: Health, magnitude: -1}]}
  abilities:
    Bolt:
      containers: &hurt {Hit: {effects: [Hurt]}}
      run: [&load {make_container_spec: {tag: Hit, as: shot}}, {spawn_projectile: {spec: shot, speed: 5000, from: Hand}}]
    Harpoon:
      containers: *hurt
      run: [*load, {spawn_projectile: {spec: shot, speed: 5000, from: Tip}}]
    Query:
      containers:
        Use.Pistol: {targeting: {kind: line, range: 3000, from: Hand}, effects: [Hurt]}
        Use.Lance: {targeting: {kind: line, range: 100, from: Tip}, effects: [Hurt]}
        Use.Cleave: {targeting: {kind: cone, range: 200, angle: 90}, effects: [Nick]}
        Use.Whirl: {targeting: {kind: cone, range: 600, angle: 270}, effects: [Nick]}
        Use.Beam: {targeting: {kind: cone, range: 2000, angle: 1, along: aim, from: Tip}, effects: [Nick]}
        Use.Pick: {targeting: {kind: actor, range: 2000}, effects: [Nick]}
        Use.Pellets: {targeting: &pellets {kind: line, range: 900, count: 10, spread: 1}, effects: [Nick]}
        Use.Blast: {targeting: *pellets, effects: [Nick], per_pellet: false}
      triggers: [{event: Use}]
      run: [apply_container]
    Shotgun:
      run:
        - wait_target_data:
            targeting: *pellets
            on_valid:
              - apply_effect: {effect: Nick, to: targets}
              - apply_effect: {effect: Nick, to: targets, per_pellet: false}
    Dash: {run: [{root_motion: {distance: 1200, duration: 0.2}}]}
    Cloud:
      containers: &nick {Hit: {effects: [Nick]}}
      run: [*load, {spawn_area: {spec: shot, radius: 40, delay: 0.5, period: 2, duration: 3}}]
    Snare:
      containers: *nick
      run: [*load, {spawn_area: {spec: shot, radius: 40, duration: 5}}]
  pawns:
    Hero:
      attribute_sets: [Vitals]
      abilities: [Bolt, Harpoon, Query, Shotgun, Dash, Cloud, Snare]
      sockets: {Hand: [30, 20, 40], Tip: [300, 100, 0]}
      zones: {Head: {above: 55}}
    Boss: {attribute_sets: [Vitals], movement: {radius: 200, half_height: 300, eye_height: 250}}
  levels:
    Pickup: {floor: true, areas: [{at: [700, 0, 50], radius: 40, effects: [Nick], respawn: 20}]}
    Laser: {floor: true, areas: [{at: [700, 0, 50], half_extent: [1, 100, 1], effects: [Nick], period: 1}]}

scenarios:
  - name: H1 a projectile and a trace from a socket land under the crosshair
    actors: {me: {pawn: Hero}, foe: {pawn: Hero, at: [2000, 0, 88]}}
    steps:
      - aim: {at: [2000, 0, 156]}
      - activate: {ability: Bolt}
      - wait: 1
      - expect: {actor: foe, attributes: {Health: 50}}
      - send_event: {tag: Use.Pistol}
      - expect: {actor: foe, attributes: {Health: 0}}
      - send_event: {tag: Use.Beam}
      - expect: {actor: foe, attributes: {Health: -1}}
  - name: H1 a mark nearer than the socket is hit
    actors: {me: {pawn: Hero}, foe: {pawn: Hero, at: [100, 0, 88]}}
    steps:
      - activate: {ability: Harpoon}
      - wait: 0.5
      - send_event: {tag: Use.Lance}
      - expect: {actor: foe, attributes: {Health: 0}}
  - name: H1 nobody is skipped between the owner and the socket
    actors: {me: {pawn: Hero}, foe: {pawn: Hero, at: [210, 70, 88]}}
    steps:
      - activate: {ability: Harpoon}
      - wait: 0.5
      - send_event: {tag: Use.Beam}
      - expect: {actor: foe, attributes: {Health: 89}}
  - name: H1 a trace's range counts from its socket
    actors: {me: {pawn: Hero}, foe: {pawn: Hero, at: [450, 0, 88]}}
    steps:
      - send_event: {tag: Use.Lance}
      - expect: {actor: foe, attributes: {Health: 100}}
      - teleport: {actor: foe, at: [420, 0, 88]}
      - send_event: {tag: Use.Lance}
      - expect: {actor: foe, attributes: {Health: 50}}
  - name: H2 a cone hits the bodies that it overlaps, by its end or its side, and no others
    actors:
      me: {pawn: Hero}
      boss: {pawn: Boss, at: [240, 0, 300]}
      beside: {pawn: Hero, at: [80, 120, 88]}
      clear: {pawn: Hero, at: [60, 120, 88]}
      beyond: {pawn: Hero, at: [236, 0, 88]}
    steps:
      - send_event: {tag: Use.Cleave}
      - expect: {actor: boss, attributes: {Health: 99}}
      - expect: {actor: beside, attributes: {Health: 99}}
      - expect: {actor: clear, attributes: {Health: 100}}
      - expect: {actor: beyond, attributes: {Health: 100}}
  - name: H2 so does one that is wider than a half circle
    actors: {me: {pawn: Hero}, edge: {pawn: Hero, at: [-300, 270, 88]}, behind: {pawn: Hero, at: [-300, 0, 88]}}
    steps:
      - send_event: {tag: Use.Whirl}
      - expect: {actor: edge, attributes: {Health: 99}}
      - expect: {actor: behind, attributes: {Health: 100}}
  - name: H2 a player picks the body under the crosshair, not the centre nearest to it
    actors:
      me: {pawn: Hero, control: client}
      boss: {pawn: Boss, at: [600, 180, 300]}
      minion: {pawn: Hero, at: [1500, -100, 88]}
    steps:
      - aim: {at: [600, 0, 250]}
      - send_event: {tag: Use.Pick}
      - expect: {actor: boss, attributes: {Health: 99}}
      - expect: {actor: minion, attributes: {Health: 100}}
  - name: C4 each pellet is a hit, unless the pack says otherwise
    actors: {me: {pawn: Hero}, foe: {pawn: Hero, at: [200, 0, 88]}}
    steps:
      - aim: {at: foe}
      - activate: {ability: Shotgun}
      - expect: {actor: foe, attributes: {Health: 89}}
      - send_event: {tag: Use.Pellets}
      - expect: {actor: foe, attributes: {Health: 79}}
      - send_event: {tag: Use.Blast}
      - expect: {actor: foe, attributes: {Health: 78}}
  - name: H3 a dash takes a pickup, which the next runner does not find
    level: Pickup
    actors: {me: {pawn: Hero}, next: {pawn: Hero}}
    steps:
      - activate: {ability: Dash}
      - wait: 1
      - activate: {actor: next, ability: Dash}
      - wait: 1
      - expect: {attributes: {Health: 99}}
      - expect: {actor: next, attributes: {Health: 100}}
  - name: H3 a dash through a thin box acts once, whether or not a pulse falls in it
    level: Laser
    actors: {me: {pawn: Hero}, late: {pawn: Hero}, wide: {pawn: Hero, at: [0, 140, 88]}}
    steps:
      - activate: {ability: Dash}
      - activate: {actor: wide, ability: Dash}
      - wait: 0.9
      - activate: {actor: late, ability: Dash}
      - wait: 3
      - expect: {attributes: {Health: 99}}
      - expect: {actor: late, attributes: {Health: 99}}
      - expect: {actor: wide, attributes: {Health: 100}}
  - name: H3 a short visit that holds a pulse acts once
    level: Laser
    actors: {me: {pawn: Hero}}
    steps:
      - wait: 0.8
      - &enter {teleport: {at: [700, 0, 88]}}
      - wait: 0.4
      - &leave {teleport: {at: [0, 0, 88]}}
      - wait: 3
      - expect: {attributes: {Health: 99}}
  - name: H3 going in and out gains nothing over staying
    level: Laser
    actors: {me: {pawn: Hero}}
    steps: [*enter, &tick {wait: 0.1}, *leave, *tick, *enter, *tick, *leave, *tick, *enter, *tick, *leave,
            {wait: 0.4}, {expect: {attributes: {Health: 99}}}]
  - name: H3 an ability's area notices a dash after its delay, and a latecomer as it ends
    actors: &trapper {me: {pawn: Hero, at: [700, 0, 88]}, early: {pawn: Hero}, runner: {pawn: Hero}}
    steps:
      - activate: {ability: Cloud}
      - activate: {actor: early, ability: Dash}
      - wait: 1
      - activate: {actor: runner, ability: Dash}
      - wait: 2
      - expect: {actor: early, attributes: {Health: 100}}
      - expect: {actor: runner, attributes: {Health: 99}}
      - teleport: {actor: early, at: [700, 0, 88]}
      - wait: 2
      - expect: {actor: early, attributes: {Health: 99}}
  - name: H3 an area with a duration and no period acts once on each who enters
    actors: *trapper
    steps:
      - activate: {ability: Snare}
      - wait: 1
      - activate: {actor: runner, ability: Dash}
      - teleport: {actor: early, at: [700, 0, 88]}
      - wait: 0.3
      - expect: {actor: early, attributes: {Health: 99}}
      - teleport: {actor: runner, at: [700, 0, 88]}
      - wait: 5
      - expect: {actor: early, attributes: {Health: 99}}
      - expect: {actor: runner, attributes: {Health: 99}}
