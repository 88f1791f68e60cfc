# Rules D2, D3, D4 and D6: who makes target data, when it is taken, and what a failure does.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0}
      Damage: {meta: true, drains: [Health]}
  effects:
    Shot: {modifiers: [{attribute: Damage, magnitude: 10}]}
  abilities:
    Rifle:
      run:
        - wait_target_data: &rifle
            targeting: &line {kind: line, range: 2000}
            on_valid: &shoot [{apply_effect: {effect: Shot, to: targets}}, {cue: Cue.Valid}]
    Twice:
      security: client_or_server
      run:
        - wait: 0.2
        - wait_target_data:
            targeting: &pick {kind: enum, values: [A, B]}
            on_valid: [{switch: {A: [{cue: Cue.FirstA}], B: [{cue: Cue.FirstB}]}}]
        - wait: 1
        - wait_target_data:
            targeting: *pick
            on_valid: [{switch: {A: [{cue: Cue.SecondA}], B: [{cue: Cue.SecondB}]}}]
    WindUp: {run: [{wait: 1}, {wait_target_data: *rifle}]}
    Cooling: {cooldown: 1, run: [{wait_target_data: *rifle}]}
    PerHit:
      containers: {Container.Shot: {effects: [Shot], per_hit: true}}
      run:
        - wait_target_data:
            targeting: {kind: line, range: 2000, max_hits: 3}
            on_valid:
              - make_container_spec: {tag: Container.Shot, as: shot}
              - add_targets: shot
              - apply_container_spec: shot
    Riposte: {triggers: [{event: Event.Parry}], run: [{wait_target_data: *rifle}]}
    Aimed: {run: [{wait_target_data: {<<: *rifle, confirmation: user_confirmed}}]}
    Lenient: {run: [{wait_target_data: {<<: *rifle, on_mismatch: replace}}]}
    Forgiving:
      security: client_or_server
      run:
        - wait_target_data: {<<: *rifle, timeout: 0.3, on_cancelled: [{cue: Cue.Failed}]}
        - wait: 2
    Unforgiving: {run: [{wait_target_data: *rifle}, {wait: 2}]}
    Wave: {}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Rifle, Twice, WindUp, Cooling, PerHit, Riposte, Aimed, Lenient, Forgiving,
                  Unforgiving, {ability: Wave, input: Input.Wave}]

scenarios:
  - name: D2 pieces are consumed once each, in order, and age is nothing to an enum
    actors: &duel
      a: {pawn: Hero, control: client}
      b: {pawn: Hero, at: [1000, 0, 88]}
      aside: {pawn: Hero, at: [1000, 400, 88]}
    steps:
      - activate: {ability: Twice}
      - target_data: {ability: Twice, enum: B}
      - target_data: {ability: Twice, enum: A}
      - wait: 0.2
      - expect: {cues: {Cue.FirstB: 1, Cue.FirstA: 0, Cue.SecondA: 0}}
      - wait: 1
      - expect: {cues: {Cue.SecondA: 1, Cue.SecondB: 0}, inactive: [Twice]}

  - name: D2 data is kept under its own ability
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: WindUp}
      - activate: {ability: Rifle}
      - target_data: {ability: WindUp, hits: [b]}
      - expect: {active: [Rifle], cues: {Cue.Valid: 0}}

  - name: D2 an empty hit list is a valid miss, however long it waited
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: WindUp}
      - target_data: {ability: WindUp, hits: []}
      - wait: 1
      - expect: {target_data: valid, cues: {Cue.Valid: 1}}
      - expect: {actor: b, attributes: {Health: 100}}

  - name: D2 an actor named twice by one trace counts once
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: PerHit}
      - target_data: {ability: PerHit, hits: [b, b, b]}
      - expect: {target_data: valid}
      - expect: {actor: b, attributes: {Health: 90}}

  - name: D2 data for a refused activation is not kept for the next
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: Cooling}
      - target_data: {ability: Cooling, hits: []}
      - wait: 0.9
      - activate: {ability: Cooling}
      - target_data: {ability: Cooling, hits: [b]}
      - wait: 0.1
      - activate: {ability: Cooling}
      - expect: {activation: ok, active: [Cooling]}
      - expect: {actor: b, attributes: {Health: 100}}

  - name: D2 data that an ended activation left is dropped
    actors: *duel
    steps:
      - activate: {ability: Twice}
      - target_data: {ability: Twice, enum: A}
      - cancel_ability: {ability: Twice}
      - activate: {ability: Twice}
      - wait: 0.3
      - expect: {cues: {Cue.FirstA: 0}}

  - name: D3 the server makes the data for a client's triggered ability
    actors: *duel
    steps:
      - aim: {at: b}
      - send_event: {tag: Event.Parry}
      - expect: {actor: b, attributes: {Health: 90}}

  - name: D3 D4 the server's own actor confirms, with its aim of that moment
    actors: &servers
      a: {pawn: Hero}
      b: {pawn: Hero, at: [1000, 0, 88]}
      aside: {pawn: Hero, at: [1000, 400, 88]}
    steps:
      - aim: {at: b}
      - activate: {ability: Aimed}
      - wait: 1.5
      - aim: {at: aside}
      - confirm: {}
      - expect: {target_data: valid, inactive: [Aimed]}
      - expect: {actor: b, attributes: {Health: 100}}
      - expect: {actor: aside, attributes: {Health: 90}}

  - name: D4 a client that confirms still owes its data
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: Aimed}
      - confirm: {}
      - expect: {active: [Aimed]}
      - target_data: {ability: Aimed, hits: [b]}
      - expect: {actor: b, attributes: {Health: 90}}

  - name: D4 aiming inhibits inputs and requests but not triggers, until it is over
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: Aimed}
      - press: {input: Input.Wave}
      - expect: {activation: inhibited}
      - send_event: {tag: Event.Parry}
      - expect: {activation: ok}
      - activate: {ability: Wave}
      - expect: {activation: inhibited}
      - cancel: {}
      - activate: {ability: Wave}
      - expect: {activation: ok, target_data: cancelled}

  - name: D4 an instant wait inhibits nothing
    actors: *duel
    steps:
      - activate: {ability: Rifle}
      - activate: {ability: Wave}
      - expect: {activation: ok}

  - name: D6 a failure runs on_cancelled, and the ability goes on
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: Forgiving}
      - target_data: {ability: Forgiving, hits: [aside]}
      - expect: {target_data: missed, active: [Forgiving], cues: {Cue.Failed: 1, Cue.Valid: 0}}
      - wait: 1
      - expect: {target_data: missed, cues: {Cue.Failed: 1}}

  - name: D6 with no on_cancelled, a failure cancels the ability
    actors: *duel
    steps:
      - activate: {ability: Unforgiving}
      - target_data: {ability: Unforgiving, hits: [aside]}
      - expect: {inactive: [Unforgiving]}

  - name: B6 cancelling the ability runs on_cancelled once
    actors: *duel
    steps:
      - activate: {ability: Forgiving}
      - cancel_ability: {ability: Forgiving}
      - wait: 1
      - expect: {cues: {Cue.Failed: 1}}

  - name: D6 the server's miss replaces a false hit
    actors: *duel
    steps:
      - aim: {at: [0, -500, 88]}
      - activate: {ability: Lenient}
      - target_data: {ability: Lenient, hits: [b]}
      - expect: {target_data: replaced, cues: {Cue.Valid: 1}}
      - expect: {actor: b, attributes: {Health: 100}}

  - name: D6 a claim that is too old is replaced by the present, not by the past
    actors: *duel
    steps:
      - aim: {at: b}
      - wait: 1
      - teleport: {actor: b, at: [1000, -400, 88]}
      - wait: 0.1
      - activate: {ability: Lenient}
      - target_data: {ability: Lenient, hits: [b], view_age: 0.8}
      - expect: {target_data: replaced}
      - expect: {actor: b, attributes: {Health: 100}}

  - name: D6 neither the wrong kind nor silence is ever replaced
    actors: *duel
    steps:
      - aim: {at: b}
      - activate: {ability: Lenient}
      - target_data: {ability: Lenient, enum: A}
      - expect: {target_data: wrong_kind, inactive: [Lenient]}
      - activate: {ability: Lenient}
      - wait: 1
      - expect: {target_data: timeout, inactive: [Lenient], cues: {Cue.Valid: 0}}

  - name: D6 the timeout counts from the task's start
    actors: *duel
    steps:
      - activate: {ability: WindUp}
      - activate: {ability: Forgiving}
      - wait: 0.3
      - expect: {target_data: timeout, cues: {Cue.Failed: 1}}
      - wait: 1.6
      - expect: {active: [WindUp]}
      - wait: 0.1
      - expect: {inactive: [WindUp]}

  - name: D6 a confirmed wait lasts thirty seconds
    actors: *servers
    steps:
      - activate: {ability: Aimed}
      - wait: 29.9
      - expect: {active: [Aimed]}
      - wait: 0.1
      - expect: {target_data: timeout, inactive: [Aimed]}
