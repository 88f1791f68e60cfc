# Bodies and crouching: rules W5 and W6, and projectiles that pierce or fan out.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
  effects:
    Hurt: {modifiers: [{attribute: Health, magnitude: "if(hit_zone(Head), -30, -10)"}]}
  abilities:
    Rail:
      run:
        - wait_target_data:
            targeting: {kind: line, range: 3000, max_hits: 5}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Nova:
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 500}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Breath:
      run:
        - wait_target_data:
            targeting: {kind: cone, range: 500, angle: 20}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Swing:
      run:
        - wait_target_data:
            targeting: {kind: box, half_extent: [20, 20, 20], range: 300}
            on_valid: [{apply_effect: {effect: Hurt, to: targets}}]
    Bolt:
      containers: {Container.Hurt: {effects: [Hurt]}}
      run:
        - make_container_spec: {tag: Container.Hurt, as: shot}
        - spawn_projectile: {spec: shot, speed: 3000, pierce: 2}
    Rocket:
      containers: {Container.Hurt: {effects: [Hurt]}}
      run:
        - make_container_spec: {tag: Container.Hurt, as: shot}
        - spawn_projectile: {spec: shot, speed: 3000, explode: {radius: 400}}
    Fan:
      containers: {Container.Hurt: {effects: [Hurt]}}
      run:
        - make_container_spec: {tag: Container.Hurt, as: shot}
        - spawn_projectile: {spec: shot, speed: 3000, count: 3, spread: 90}
    Dart:
      containers: {Container.Hurt: {effects: [Hurt]}}
      run:
        - make_container_spec: {tag: Container.Hurt, as: shot}
        - spawn_projectile: {spec: shot, speed: 3000, pierce: 9, range: 400}
    Blink: {run: [{blink: 900}]}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Rail, Nova, Breath, Swing, Bolt, Rocket, Fan, Dart, Blink]
      zones: {Head: {above: 55}}
      crouch: {when: {all: [State.Crouched]}}
    Wall: {attribute_sets: [Core], body: {box: [10, 300, 150], solid_if: {none: [State.Open]}}}
    Screen: {attribute_sets: [Core], body: {box: [10, 300, 150], blocks: [shots, movement], against: enemies}}
    Platform: {attribute_sets: [Core], body: {box: [100, 100, 50]}}
    Marker: {attribute_sets: [Core], body: none}
    Brute: {attribute_sets: [Core], body: {blocks: [movement]}}
    Tank: {attribute_sets: [Core], body: {blocks: [shots]}}
  levels:
    Nook:
      floor: true
      boxes:
        - {center: [-60, 0, 150], half_extent: [10, 500, 150]}
        - {center: [1000, 0, 160], half_extent: [300, 300, 40]}

scenarios:
  - name: W5 a box stops a shot that would pierce, and takes its damage
    actors: &walled {a: {}, wall: {pawn: Wall, at: [300, 200, 150]}, b: {at: [400, 0, 88]}}
    steps:
      - activate: {ability: Rail}
      - expect: {actor: wall, attributes: {Health: 90}}
      - activate: {ability: Bolt}
      - wait: 0.5
      - expect: {actor: wall, attributes: {Health: 80}}
      - expect: {actor: b, attributes: {Health: 100}}

  - name: W5 a box shields from blasts, cones and swings, which hurt it where they meet it
    actors: *walled
    steps:
      - activate: {ability: Nova}
      - activate: {ability: Breath}
      - activate: {ability: Swing}
      - activate: {ability: Rocket}
      - wait: 0.5
      - expect: {actor: wall, attributes: {Health: 60}}
      - expect: {actor: b, attributes: {Health: 100}}

  - name: W5 a box turns with its pawn
    actors: {a: {}, wall: {pawn: Wall, at: [300, 200, 150], yaw: 90}, b: {at: [900, 0, 88]}}
    steps:
      - activate: {ability: Rail}
      - expect: {actor: b, attributes: {Health: 70}}

  - name: W5 a box stops a run and a blink
    actors: *walled
    steps:
      - activate: {ability: Blink}
      - expect: {position: [256, 0, 88], within: 1}
      - move: {direction: [1, 0]}
      - wait: 1
      - expect: {position: [256, 0, 88], within: 1}

  - name: W5 a body blocks only while its query holds, and while it lives
    actors: *walled
    steps:
      - add_tag: {actor: wall, tag: State.Open}
      - wait: 0.5
      - activate: {ability: Rail}
      - expect: {actor: wall, attributes: {Health: 100}}
      - remove_tag: {actor: wall, tag: State.Open}
      - set_attribute: {actor: wall, attribute: Health, value: 0}
      - wait: 0.5
      - activate: {ability: Rail}
      - expect: {actor: b, attributes: {Health: 40}}

  - name: W5 a body against enemies lets its own side through
    actors:
      a: {team: 1}
      screen: {pawn: Screen, team: 1, at: [300, 0, 150]}
      b: {team: 2, at: [900, 0, 88], yaw: 180}
    steps:
      - activate: {ability: Rail}
      - activate: {actor: b, ability: Rail}
      - expect: {actor: b, attributes: {Health: 70}}
      - expect: {actor: a, attributes: {Health: 100}}
      - expect: {actor: screen, attributes: {Health: 90}}
      - move: {direction: [1, 0]}
      - move: {actor: b, direction: [-1, 0]}
      - wait: 1.5
      - expect: {position: [812, 0, 88]}
      - expect: {actor: b, position: [344, 0, 88]}

  - name: W5 D7 a claim is judged against the bodies of its view
    actors: {a: {control: client}, wall: {pawn: Wall, at: [300, 0, 150]}, b: {at: [600, 0, 88]}}
    steps:
      - add_tag: {actor: wall, tag: State.Open}
      - wait: 1
      - remove_tag: {actor: wall, tag: State.Open}
      - wait: 0.2
      - activate: {ability: Rail}
      - target_data: {ability: Rail, hits: [b], view_age: 0.4}
      - expect: {target_data: valid}
      - wait: 1
      - despawn: {actor: wall}
      - wait: 0.1
      - activate: {ability: Rail}
      - target_data: {ability: Rail, hits: [b], view_age: 0.5}
      - expect: {target_data: no_line_of_sight}

  - name: W5 a body that closes on a pawn eases it out, and not through the level
    level: Nook
    actors: {a: {at: [-10, 0, 88]}, wall: {pawn: Wall, at: [-15, 0, 150]}}
    steps:
      - wait: 0.5
      - expect: {position: [29, 0, 88], within: 1}

  - name: W5 a pawn that stands on a body falls when it goes
    actors: {a: {at: [0, 0, 200]}, platform: {pawn: Platform, at: [0, 0, 50]}}
    steps:
      - wait: 1
      - expect: {position: [0, 0, 188], within: 1}
      - despawn: {actor: platform}
      - wait: 1
      - expect: {position: [0, 0, 88], within: 1}

  - name: W5 nothing hits a marker
    actors: {a: {}, marker: {pawn: Marker, at: [200, 0, 88]}}
    steps:
      - activate: {ability: Rail}
      - activate: {ability: Nova}
      - activate: {ability: Rocket}
      - wait: 0.5
      - expect: {actor: marker, attributes: {Health: 100}}

  - name: W5 a capsule that blocks movement stops a pawn, and is not pushed
    actors: {a: {}, brute: {pawn: Brute, at: [300, 0, 88]}}
    steps:
      - move: {direction: [1, 0]}
      - wait: 1
      - expect: {position: [232, 0, 88], within: 1}
      - expect: {actor: brute, position: [300, 0, 88], within: 0.01}

  - name: W5 two such pawns on one spot come apart
    actors: {a: {pawn: Brute}, b: {pawn: Brute}}
    steps:
      - wait: 0.5
      - expect: {position: [0, 68, 88], within: 1}

  - name: W5 a capsule that blocks shots ends a piercing one
    actors: {a: {}, tank: {pawn: Tank, at: [300, 0, 88]}, b: {at: [600, 0, 88]}}
    steps:
      - activate: {ability: Rail}
      - activate: {ability: Bolt}
      - wait: 0.5
      - expect: {actor: tank, attributes: {Health: 80}}
      - expect: {actor: b, attributes: {Health: 100}}

  - name: W6 a shot passes over a pawn that crouches, whose head is lower
    actors: &pair {a: {}, b: {at: [600, 0, 88]}}
    steps:
      - add_tag: {actor: b, tag: State.Crouched}
      - wait: 0.5
      - expect: {actor: b, position: [600, 0, 52.8], within: 0.1}
      - activate: {ability: Rail}
      - expect: {actor: b, attributes: {Health: 100}}
      - aim: {at: [600, 0, 92]}
      - activate: {ability: Rail}
      - expect: {actor: b, attributes: {Health: 70}}

  - name: W6 D7 a claim meets the capsule that its view had
    actors: {a: {control: client}, b: {at: [600, 0, 88]}}
    steps:
      - wait: 1
      - add_tag: {actor: b, tag: State.Crouched}
      - wait: 0.3
      - activate: {ability: Rail}
      - target_data: {ability: Rail, hits: [b], view_age: 0.4}
      - expect: {target_data: valid}
      - activate: {ability: Rail}
      - target_data: {ability: Rail, hits: [b], view_age: 0.1}
      - expect: {target_data: missed}

  - name: W6 a pawn crawls at half speed, and stands up only where there is room
    level: Nook
    actors: {a: {at: [600, 0, 88]}}
    steps:
      - add_tag: {tag: State.Crouched}
      - move: {direction: [1, 0]}
      - wait: 1
      - remove_tag: {tag: State.Crouched}
      - wait: 0.5
      - expect: {position: [1028, 0, 52.8], within: 1}
      - wait: 1.5
      - move: {direction: [0, 0]}
      - wait: 1
      - teleport: {at: [2000, 0, 60]}
      - expect: {position: [2000, 0, 88], within: 0.1}

  - name: H5 a projectile passes through as many as it pierces, and stops in the next
    actors: &row {a: {}, b: {at: [200, 0, 88]}, c: {at: [280, 0, 88]}, d: {at: [600, 0, 88]}, e: {at: [800, 0, 88]}}
    steps:
      - activate: {ability: Bolt}
      - wait: 0.5
      - expect: {actor: b, attributes: {Health: 70}}
      - expect: {actor: c, attributes: {Health: 70}}
      - expect: {actor: d, attributes: {Health: 70}}
      - expect: {actor: e, attributes: {Health: 100}}

  - name: H5 those that it pierces are hit though its range ends in the same tick
    actors: *row
    steps:
      - activate: {ability: Dart}
      - wait: 0.5
      - expect: {actor: c, attributes: {Health: 70}}
      - expect: {actor: d, attributes: {Health: 100}}

  - name: H5 a fan spreads evenly to both sides
    actors: {a: {}, left: {at: [400, -400, 88]}, ahead: {at: [500, 0, 88]}, right: {at: [400, 400, 88]}, between: {at: [500, 200, 88]}}
    steps:
      - activate: {ability: Fan}
      - wait: 0.5
      - expect: {actor: left, attributes: {Health: 70}}
      - expect: {actor: ahead, attributes: {Health: 70}}
      - expect: {actor: right, attributes: {Health: 70}}
      - expect: {actor: between, attributes: {Health: 100}}
