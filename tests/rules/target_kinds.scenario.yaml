# Rules D1, D8 and D9: what each kind of targeting finds, and which claims it takes.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0}
      Reading: 0
      Damage: {meta: true, drains: [Health]}
  effects:
    Shot: {modifiers: [{attribute: Damage, magnitude: 10}]}
    Measure: {modifiers: [{attribute: Reading, op: override, magnitude: hit.distance}]}
    Note: {modifiers: [{attribute: Reading, op: override, magnitude: caller(Data.Value)}]}
    Heavy: {duration: infinite, granted_tags: [State.Armed]}
  abilities:
    Ruler:
      run:
        - wait_target_data:
            targeting: {kind: line, range: 2000, from: Muzzle}
            on_valid: [{apply_effect: {effect: Measure, to: targets}}]
    Beam:
      run:
        - wait_target_data:
            targeting: {kind: line, range: 2000, radius: 50, max_hits: 2}
            on_valid: &shoot
              - apply_effect: {effect: Shot, to: targets}
              - apply_effect: {effect: Note, caller: {Data.Value: target_count}}
    Shotgun:
      containers: {Container.Shot: {effects: [Shot], per_hit: true}}
      run:
        - wait_target_data:
            targeting: {kind: line, range: 5000, count: 6, spread: 20, pattern: fixed}
            on_valid:
              - make_container_spec: {tag: Container.Shot, as: shot}
              - add_targets: shot
              - apply_container_spec: shot
    Pick: {run: [{wait_target_data: {targeting: {kind: actor, range: 700}, on_valid: *shoot}}]}
    Swing:
      run:
        - wait_target_data:
            targeting: {kind: box, range: 150, half_extent: [30, 40, 60], offset: [0, 50, 0]}
            on_valid: *shoot
    Nova: {run: [{wait_target_data: {targeting: {kind: sphere, radius: 300}, on_valid: *shoot}}]}
    Quake:
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 300, line_of_sight: false, filter: {self: true, team: allies}}
            on_valid: *shoot
    Nearest:
      run: [{wait_target_data: {targeting: {kind: sphere, radius: 900, max_targets: 2}, on_valid: *shoot}}]
    Breath:
      run: [{wait_target_data: {targeting: {kind: cone, range: 500, angle: 90}, on_valid: *shoot}}]
    Mortar:
      containers:
        Container.Blast: {targeting: {kind: sphere, at: location, radius: 50}, effects: [Shot]}
      run:
        - wait_target_data:
            targeting: {kind: ground, range: 1000}
            on_valid: [{apply_container: Container.Blast}]
    Lob:
      containers: {Container.Shell: {effects: [Shot]}}
      run:
        - make_container_spec: {tag: Container.Shell, as: shell}
        - spawn_projectile: {spec: shell, speed: 1000, fuse: 0.5, event: Event.Burst}
    Burst:
      triggers: [{event: Event.Burst}]
      containers:
        Event.Burst: {targeting: {kind: sphere, at: location, radius: 200, max_targets: 1}, effects: [Shot]}
      run: [apply_container]
    Mark:
      triggers: [{event: Event.Marked}]
      containers:
        Container.Event: {targeting: {kind: event}, effects: [Shot]}
        Container.Self: {targeting: {kind: self}, effects: [Shot]}
      run: [{apply_container: Container.Event}, {apply_container: Container.Self}]
    Sort:
      containers:
        Container.Foes: {targeting: {kind: targets, filter: {team: enemies}}, effects: [Shot]}
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 300}
            on_valid: [{apply_container: Container.Foes}]
    Charge:
      run:
        - wait_target_data:
            targeting:
              kind: struct
              fields:
                power: {type: float, min: 0.5, max: 2}
                shots: {type: int, min: 0, max: 5}
            on_valid: [{apply_effect: {effect: Note, caller: {Data.Value: data.power + 10 * data.shots}}}]
    Step:
      run:
        - wait_target_data:
            targeting: &sides {kind: enum, values: [Forward, Backward, Left, Right], server: input_direction}
            on_valid: &tell
              - switch:
                  Forward: [{cue: Cue.Forward}]
                  Backward: [{cue: Cue.Backward}]
                  Left: [{cue: Cue.Left}]
                  Right: [{cue: Cue.Right}]
    StrictStep: {run: [{wait_target_data: {targeting: {<<: *sides, strict: true}, on_valid: *tell}}]}
    Sidestep: {run: [{wait_target_data: {targeting: {kind: enum, values: [Left, Right]}, on_valid: [{cue: Cue.Aside}]}}]}
    Flinch:
      triggers: [{event: Event.Hit}]
      run: [{wait_target_data: {targeting: {<<: *sides, server: instigator_direction}, on_valid: *tell}}]
    Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
    Cleave: {stay_active: true}
  items:
    Axe: {abilities: [Cleave], effects: [Heavy]}
    Torch: {}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Ruler, Beam, Shotgun, Pick, Swing, Nova, Quake, Nearest, Breath, Mortar, Mark, Sort,
                  Lob, Burst, Charge, Step, StrictStep, Sidestep, Flinch, Swap]
      sockets: {Muzzle: [40, 0, 0]}
      inventory: [Axe, null, Torch]
    Pauper: {abilities: [Swap], inventory: [Axe]}
  levels:
    Walled: {floor: true, boxes: [{center: [100, 0, 200], half_extent: [5, 150, 200]}]}

scenarios:
  - name: D1 a hit knows its distance, from the eyes
    actors: {a: {pawn: Hero, yaw: 90}, b: {pawn: Hero, at: [0, 500, 88]}}
    steps:
      - activate: {ability: Ruler}
      - expect: {actor: b, attributes: {Reading: 467.5038}}

  - name: D1 a line with a radius sweeps up the nearest max_hits
    actors:
      a: {pawn: Hero}
      wide: {pawn: Hero, at: [200, 100, 88]}
      first: {pawn: Hero, at: [400, 70, 88]}
      second: {pawn: Hero, at: [600, -70, 88]}
      third: {pawn: Hero, at: [800, 0, 88]}
    steps:
      - activate: {ability: Beam}
      - expect: {attributes: {Reading: 2}}
      - expect: {actor: wide, attributes: {Health: 100}}
      - expect: {actor: second, attributes: {Health: 90}}
      - expect: {actor: third, attributes: {Health: 100}}

  - name: D1 each pellet can be claimed once, and only if it can have hit
    actors:
      a: {pawn: Hero, control: client}
      b: {pawn: Hero, at: [150, 0, 88]}
    steps:
      - aim: {at: b}
      - activate: {ability: Shotgun}
      - target_data: {ability: Shotgun, hits: [b, b, b, b, b, b, b, b, b]}
      - expect: {actor: b, attributes: {Health: 40}}
      - teleport: {actor: b, at: [4000, 0, 88]}
      - aim: {at: b}
      - activate: {ability: Shotgun}
      - target_data: {ability: Shotgun, hits: [b, b, b, b, b, b]}
      - expect: {target_data: missed}

  - name: D1 a player picks any one actor in range and in sight
    level: Walled
    actors:
      a: {pawn: Hero, control: client}
      behind: {pawn: Hero, at: [-500, 0, 88]}
      aside: {pawn: Hero, at: [0, 500, 88]}
      hidden: {pawn: Hero, at: [300, 0, 88]}
      far: {pawn: Hero, at: [0, -800, 88]}
    steps:
      - &pick {activate: {ability: Pick}}
      - target_data: {ability: Pick, hits: [behind]}
      - expect: {actor: behind, attributes: {Health: 90}}
      - *pick
      - target_data: {ability: Pick, hits: [hidden]}
      - expect: {target_data: no_line_of_sight}
      - *pick
      - target_data: {ability: Pick, hits: [far]}
      - expect: {target_data: out_of_range}
      - *pick
      - target_data: {ability: Pick, hits: [behind, aside]}
      - expect: {target_data: missed}

  - name: D3 the server picks the actor nearest to the crosshair
    actors:
      a: {pawn: Hero}
      near: {pawn: Hero, at: [100, 100, 88]}
      aimed_at: {pawn: Hero, at: [600, 60, 88]}
    steps:
      - *pick
      - expect: {actor: near, attributes: {Health: 100}}
      - expect: {actor: aimed_at, attributes: {Health: 90}}

  - name: D1 a box follows the facing and its offset, and does not reach through a wall
    level: Walled
    actors:
      a: {pawn: Hero, control: client, yaw: 180}
      right: {pawn: Hero, at: [-150, -100, 88]}
      left: {pawn: Hero, at: [-150, 60, 88]}
      far: {pawn: Hero, at: [-240, -50, 88]}
      hidden: {pawn: Hero, at: [150, 50, 88]}
    steps:
      - &swing {activate: {ability: Swing}}
      - target_data: {ability: Swing, hits: [right]}
      - expect: {target_data: valid}
      - *swing
      - target_data: {ability: Swing, hits: [left]}
      - expect: {target_data: missed}
      - *swing
      - target_data: {ability: Swing, hits: [far]}
      - expect: {target_data: out_of_range}
      - aim: {at: [500, 0, 152]}
      - *swing
      - target_data: {ability: Swing, hits: [hidden]}
      - expect: {target_data: no_line_of_sight}

  - name: D1 a sphere takes what it overlaps and sees, unless told to ignore walls
    level: Walled
    actors: &around
      a: {pawn: Hero, team: 1}
      edge: {pawn: Hero, team: 2, at: [-330, 0, 88]}
      outside: {pawn: Hero, team: 1, at: [0, 340, 88]}
      hidden: {pawn: Hero, team: 1, at: [200, 0, 88]}
    steps:
      - activate: {ability: Nova}
      - expect: {attributes: {Health: 100, Reading: 1}}
      - expect: {actor: edge, attributes: {Health: 90}}
      - activate: {ability: Quake}
      - expect: {attributes: {Health: 90, Reading: 2}}
      - expect: {actor: hidden, attributes: {Health: 90}}

  - name: D1 a sphere with max_targets takes the nearest, whatever the client prefers
    actors:
      a: {pawn: Hero, control: client}
      third: {pawn: Hero, at: [600, 0, 88]}
      first: {pawn: Hero, at: [0, 200, 88]}
      second: {pawn: Hero, at: [-400, 0, 88]}
    steps:
      - activate: {ability: Nearest}
      - target_data: {ability: Nearest, hits: [first, third]}
      - expect: {target_data: missed}
      - activate: {ability: Nearest}
      - target_data: {ability: Nearest, hits: [second, first]}
      - expect: {target_data: valid}

  - name: D1 a cone takes the actors that it overlaps
    actors:
      a: {pawn: Hero}
      inside: {pawn: Hero, at: [300, 290, 88]}
      close: {pawn: Hero, at: [40, 0, 88]}
      beside: {pawn: Hero, at: [300, -350, 88]}
      beyond: {pawn: Hero, at: [535, 0, 88]}
      behind: {pawn: Hero, at: [-100, 0, 88]}
    steps:
      - activate: {ability: Breath}
      - expect: {attributes: {Reading: 2}}
      - expect: {actor: inside, attributes: {Health: 90}}
      - expect: {actor: close, attributes: {Health: 90}}

  - name: D5 a cone's claim may be outside it by the tolerance
    actors:
      a: {pawn: Hero, control: client}
      almost: {pawn: Hero, at: [300, -358, 88]}
      beside: {pawn: Hero, at: [300, 368, 88]}
    steps:
      - activate: {ability: Breath}
      - target_data: {ability: Breath, hits: [almost]}
      - expect: {target_data: valid}
      - activate: {ability: Breath}
      - target_data: {ability: Breath, hits: [beside]}
      - expect: {target_data: missed}

  - name: D1 an aim that meets nothing lands on the ground under its end
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [800, 0, 88]}}
    steps:
      - aim: {at: [400, 0, 452]}
      - activate: {ability: Mortar}
      - expect: {actor: b, attributes: {Health: 90}}

  - name: D1 targeting can start where a projectile goes off
    actors:
      a: {pawn: Hero}
      nearer: {pawn: Hero, at: [500, 100, 88]}
      further: {pawn: Hero, at: [500, -150, 88]}
    steps:
      - activate: {ability: Lob}
      - wait: 0.5
      - expect: {actor: nearer, attributes: {Health: 90}}
      - expect: {actor: further, attributes: {Health: 100}}

  - name: D5 a location must be where the aim lands
    level: Walled
    actors: &client {a: {pawn: Hero, control: client}}
    steps:
      - aim: {at: [-600, 0, 0]}
      - &mortar {activate: {ability: Mortar}}
      - target_data: {ability: Mortar, location: [-600, 8, 0]}
      - expect: {target_data: valid}
      - *mortar
      - target_data: {ability: Mortar, location: [-600, 100, 0]}
      - expect: {target_data: missed}
      - *mortar
      - target_data: {ability: Mortar, location: [-300, 0, 76]}
      - expect: {target_data: missed}
      - aim: {at: [600, 0, 0]}
      - *mortar
      - target_data: {ability: Mortar, location: [600, 0, 0]}
      - expect: {target_data: no_line_of_sight}

  - name: D1 self, event and targets give what the ability knows already
    actors: *around
    steps:
      - send_event: {tag: Event.Marked, to: a, from: edge}
      - expect: {attributes: {Health: 80}}
      - activate: {ability: Sort}
      - expect: {actor: edge, attributes: {Health: 90}}
      - expect: {actor: hidden, attributes: {Health: 100}}

  - name: D1 a struct's fields are typed and bounded
    actors: *client
    steps:
      - &charge {activate: {ability: Charge}}
      - target_data: {ability: Charge, struct: {shots: 3, power: 2}}
      - expect: {target_data: valid, attributes: {Reading: 32}}
      - *charge
      - target_data: {ability: Charge, struct: {power: 2.5, shots: 3}}
      - expect: {target_data: mismatch}
      - *charge
      - target_data: {ability: Charge, struct: {power: 1, shots: 1.5}}
      - expect: {target_data: mismatch}
      - *charge
      - target_data: {ability: Charge, struct: {power: 1}}
      - expect: {target_data: mismatch, attributes: {Reading: 32}}

  - name: D3 the server's own struct is as near to zero as its bounds allow
    actors: &server {a: {pawn: Hero}}
    steps:
      - *charge
      - expect: {attributes: {Reading: 0.5}}

  - name: D8 forward and backward win over the sides, and a slight input counts as a full one
    actors: *server
    steps:
      - &step {activate: {ability: Step}}
      - move: {direction: [0.6, 0.8]}
      - *step
      - expect: {cues: {Cue.Forward: 2}}
      - move: {direction: [-0.6, -0.8]}
      - *step
      - move: {direction: [0.04, 0.09]}
      - *step
      - aim: {at: [0, 500, 0]}
      - move: {direction: [1, 0]}
      - *step
      - expect: {cues: {Cue.Forward: 2, Cue.Backward: 1, Cue.Right: 1, Cue.Left: 1}}

  - name: D8 a client may pick any value, unless the targeting is strict
    actors: *client
    steps:
      - move: {direction: [0, 1]}
      - *step
      - target_data: {ability: Step, enum: Left}
      - expect: {target_data: valid}
      - activate: {ability: StrictStep}
      - target_data: {ability: StrictStep, enum: Left}
      - expect: {target_data: mismatch}
      - activate: {ability: StrictStep}
      - target_data: {ability: StrictStep, enum: Right}
      - expect: {target_data: valid}
      - activate: {ability: Sidestep}
      - target_data: {ability: Sidestep, enum: Forward}
      - expect: {target_data: mismatch, cues: {Cue.Aside: 0}}

  - name: D8 a blow from nobody, or from oneself, comes from the front
    actors: {a: {pawn: Hero, yaw: 90}, b: {pawn: Hero, at: [300, 0, 88]}}
    steps:
      - send_event: {tag: Event.Hit, to: a, from: a}
      - send_event: {tag: Event.Hit, to: a, from: b}
      - expect: {cues: {Cue.Forward: 1, Cue.Left: 1}}

  - name: D9 the server switches to the next item, and round again
    actors: *server
    steps:
      - activate: {ability: Cleave}
      - &swap {activate: {ability: Swap}}
      - expect: {equipped: 2, inactive: [Cleave], not_granted: [Cleave], no_tags: [State.Armed]}
      - *swap
      - expect: {equipped: 0, granted: [Cleave], tags: [State.Armed]}

  - name: D9 with one item there is nothing to switch to
    actors: {a: {pawn: Pauper}}
    steps:
      - activate: {ability: Cleave}
      - *swap
      - expect: {equipped: 0, active: [Cleave]}

  - name: D9 a switch to the same slot, or to one that is not there, is refused
    actors: *client
    steps:
      - *swap
      - target_data: {ability: Swap, item_switch: {from: 0, to: 0}}
      - expect: {target_data: mismatch}
      - *swap
      - target_data: {ability: Swap, item_switch: {from: 0, to: 7}}
      - expect: {target_data: mismatch, equipped: 0}
