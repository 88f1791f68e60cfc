# Rules W1, W2 and W4, and the steps that move a pawn.
content:
  attribute_sets:
    Legs: {MoveSpeed: 300}
  effects:
    Root: {duration: 1, granted_tags: [State.Rooted]}
    Haste: {duration: infinite, modifiers: [{attribute: MoveSpeed, op: multiply, magnitude: 2}]}
  abilities:
    Jump: {run: [jump]}
    AirJump: {run: [{jump: {in_air: true}}]}
    Dash:
      run:
        - root_motion:
            direction: forward
            distance: 600
            duration: 0.5
            on_finished: [{cue: Cue.Finished}]
            on_interrupted: [{cue: Cue.Interrupted}]
    Sidestep: {run: [{root_motion: {direction: right, distance: 200, duration: 0.2}}]}
    Roll: {run: [{root_motion: {direction: input, distance: 300, duration: 0.1}}]}
    Twitch:
      run: [{wait: 0.013}, {root_motion: {direction: left, distance: 77, duration: 0.157}}]
    Flicker: {run: [{root_motion: {direction: backward, distance: 50, duration: 0}}]}
    Blink: {run: [{blink: 800}]}
    BlinkThere:
      run:
        - wait_target_data:
            targeting: {kind: ground, range: 2000}
            on_valid: [{blink: {direction: target_data, distance: 500}}]
    Shove:
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 500}
            on_valid: [{launch: {to: targets, speed: 1024}}]
    Recoil:
      triggers: [{event: Event.Struck}]
      run: [{launch: {speed: 1024}}]
    Leap: {run: [{launch: {direction: forward, speed: 500, up: 490}}]}
    Land:
      triggers: [{tag_added: State.Airborne}]
      run: [{wait_tag: {removed: State.Airborne, on_change: [{cue: Cue.Landed}]}}]
  pawns:
    Hero:
      abilities:
        [Jump, AirJump, Dash, Sidestep, Roll, Twitch, Flicker, Blink, BlinkThere, Shove, Recoil, Leap, Land]
      immobile_if: {any: [State.Rooted]}
    Plodder: {attribute_sets: [Legs]}
  levels:
    Walled: {floor: true, boxes: [{center: [500, 0, 200], half_extent: [0.5, 300, 200]}]}
    Kerb: {floor: true, boxes: [{center: [1300, 0, 20], half_extent: [1000, 300, 20]}]}
    Island: {boxes: [{center: [0, 0, -10], half_extent: [100, 100, 10]}]}

scenarios:
  - name: W2 a pawn gathers speed, runs at 600 and brakes
    actors: &hero {a: {pawn: Hero}}
    steps:
      - move: {direction: [1, 0]}
      - wait: 1
      - expect: {position: [512.1, 0, 88], within: 0.1, no_tags: [State.Airborne]}
      - move: {direction: [0, 0]}
      - wait: 1
      - expect: {position: [600, 0, 88], within: 0.1}
  - name: W2 MoveSpeed sets the speed from moment to moment
    actors: {a: {pawn: Plodder}}
    steps:
      - move: {direction: [0, 1]}
      - wait: 1
      - expect: {position: [0, 278, 88], within: 0.1}
      - apply_effect: {effect: Haste}
      - wait: 1
      - expect: {position: [0, 856.05, 88], within: 0.1}
  - name: W2 while immobile_if holds, move input does nothing
    actors: *hero
    steps:
      - apply_effect: {effect: Root}
      - move: {direction: [1, 0]}
      - wait: 1
      - expect: {position: [0, 0, 88], within: 0}
      - wait: 1
      - expect: {position: [512.1, 0, 88], within: 0.1}
  - name: W2 pawns do not block each other
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [200, 0, 88]}}
    steps:
      - move: {direction: [1, 0]}
      - wait: 1
      - expect: {position: [512.1, 0, 88], within: 0.1}
      - expect: {actor: b, position: [200, 0, 88], within: 0}
  - name: W2 a jump is airborne from take-off to landing, and only works from the ground
    actors: *hero
    steps:
      - activate: {ability: Jump}
      - expect: {tags: [State.Airborne]}
      - wait: 0.4
      - expect: {position: [0, 0, 177.6], within: 0.1}
      - activate: {ability: Jump}
      - wait: 0.4
      - expect: {tags: [State.Airborne], cues: {Cue.Landed: 0}}
      - wait: 0.1
      - expect: {position: [0, 0, 88], within: 0, no_tags: [State.Airborne], cues: {Cue.Landed: 1}}
  - name: a jump may be allowed in the air
    actors: *hero
    steps:
      - activate: {ability: Jump}
      - wait: 0.4
      - activate: {ability: AirJump}
      - wait: 0.4
      - expect: {position: [0, 0, 267.2], within: 0.1}
  - name: W2 a pawn that starts in the air falls
    actors: {a: {pawn: Hero, at: [0, 0, 1000]}}
    steps:
      - expect: {tags: [State.Airborne]}
      - wait: 1
      - expect: {position: [0, 0, 510], within: 0.1}
  - name: a pawn that falls out of the level respawns
    level: Island
    actors: *hero
    steps:
      - teleport: {at: [500, 0, 88]}
      - wait: 4
      - expect: {tags: [State.Airborne]}
      - wait: 1
      - expect: {position: [0, 0, 88], no_tags: [State.Airborne]}
  - name: W1 W4 root motion covers exactly its distance in place of move input
    actors: {a: {pawn: Hero, yaw: 90}}
    steps:
      - move: {direction: [1, 0]}
      - activate: {ability: Dash}
      - wait: 0.2
      - expect: {position: [0, 240, 88], within: 0.01, active: [Dash]}
      - move: {direction: [0, 0]}
      - wait: 0.3
      - expect: {position: [0, 600, 88], within: 0.01, inactive: [Dash], cues: {Cue.Finished: 1}}
      - wait: 1
      - expect: {position: [0, 600, 88], within: 0.01}
  - name: W4 root motion is exact when it starts and ends between ticks, or takes no time
    actors: *hero
    steps:
      - activate: {ability: Twitch}
      - wait: 0.2
      - expect: {position: [0, -77, 88], within: 0.01}
      - activate: {ability: Flicker}
      - expect: {position: [-50, -77, 88], within: 0.01, inactive: [Flicker]}
  - name: root motion may follow the move input, and the pawn runs on after it
    actors: *hero
    steps:
      - move: {direction: [0, -1]}
      - activate: {ability: Roll}
      - wait: 0.6
      - expect: {position: [0, -600, 88], within: 0.1}
  - name: B6 root motion stops with its ability
    actors: *hero
    steps:
      - activate: {ability: Dash}
      - wait: 0.2
      - cancel_ability: {ability: Dash}
      - wait: 1
      - expect: {position: [240, 0, 88], within: 0.01, cues: {Cue.Finished: 0, Cue.Interrupted: 0}}
  - name: a second root motion interrupts the first
    actors: *hero
    steps:
      - activate: {ability: Dash}
      - wait: 0.2
      - activate: {ability: Sidestep}
      - expect: {inactive: [Dash], cues: {Cue.Interrupted: 1}}
      - wait: 1
      - expect: {position: [240, 200, 88], within: 0.01, cues: {Cue.Finished: 0}}
  - name: W4 a thin wall stops a run, a dash, a leap and a blink
    level: Walled
    actors:
      a: {pawn: Hero}
      b: {pawn: Hero}
      c: {pawn: Hero, at: [200, 0, 88]}
      d: {pawn: Hero}
    steps:
      - move: {direction: [1, 0]}
      - activate: {actor: b, ability: Dash}
      - activate: {actor: c, ability: Leap}
      - activate: {actor: d, ability: Blink}
      - wait: 2
      - expect: {position: &wall [465.5, 0, 88], within: 0.1}
      - expect: {actor: b, position: *wall, within: 0.1}
      - expect: {actor: c, position: *wall, within: 0.1}
      - expect: {actor: d, position: *wall, within: 0.1}
  - name: W2 a dash and a blink both climb a step
    level: Kerb
    actors: {a: {pawn: Hero}, b: {pawn: Hero}}
    steps:
      - activate: {ability: Dash}
      - activate: {actor: b, ability: Blink}
      - expect: {actor: b, position: [800, 0, 128], within: 0.1}
      - wait: 0.5
      - expect: {position: [600, 0, 128], within: 0.1}
  - name: a blink to a location goes no further than its distance
    actors: *hero
    steps:
      - aim: {at: [0, 300, 0]}
      - activate: {ability: BlinkThere}
      - expect: {position: [0, 300, 88], within: 0.1}
      - aim: {at: [1500, 300, 0]}
      - activate: {ability: BlinkThere}
      - expect: {position: [500, 300, 88], within: 0.1}
  - name: a knockback pushes away from the owner, and interrupts root motion
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [0, 100, 88]}}
    steps:
      - activate: {actor: b, ability: Dash}
      - activate: {ability: Shove}
      - wait: 1
      - expect: {actor: b, position: [0, 356, 88], within: 0.1, cues: {Cue.Interrupted: 1}}
  - name: a pawn that launches itself goes away from its event's instigator
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [0, 100, 88]}}
    steps:
      - send_event: {tag: Event.Struck, to: a, from: b}
      - wait: 1
      - expect: {position: [0, -256, 88], within: 0.1}
  - name: a leap follows a parabola
    actors: *hero
    steps:
      - activate: {ability: Leap}
      - wait: 0.5
      - expect: {position: [250, 0, 210.5], within: 0.1, tags: [State.Airborne]}
