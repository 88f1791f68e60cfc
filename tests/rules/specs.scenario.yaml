# Rules E13 to E17: what a spec captures, granted abilities, cues and curves.
content:
  curves:
    Ramp: {2: 10, 4: 30, 8: 10}
    Lone: {3: 7}
  attribute_sets:
    Core: {Power: 10, Count: 0, Live: 0, Frozen: 0}
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: 1}]}
    Capture:
      duration: infinite
      modifiers:
        - {attribute: Live, magnitude: source.Power * 100 + target.Power}
        - {attribute: Frozen, magnitude: snapshot(source.Power) * 100 + snapshot(target.Power)}
    PeriodicCapture:
      duration: 2
      period: 1
      modifiers:
        - {attribute: Live, magnitude: source.Power}
        - {attribute: Frozen, magnitude: snapshot(source.Power)}
    Strong: {duration: 1, modifiers: [{attribute: Power, magnitude: 5}]}
    Parts:
      duration: infinite
      modifiers:
        - {attribute: Live, magnitude: base(source.Power) * 100 + bonus(source.Power)}
    CopyLive: {duration: infinite, modifiers: [{attribute: Count, magnitude: target.Live}]}
    Needy:
      duration: 1
      granted_tags: [State.Needy]
      modifiers: [{attribute: Power, magnitude: 1}, {attribute: Count, magnitude: caller(Data.M)}]
      on_apply: [Tally]
    Easy: {modifiers: [{attribute: Count, magnitude: "caller(Data.M, 4)"}]}
    Lend: {duration: 1, grants: [{ability: Smite, level: 3, input: Input.Smite}]}
    LendUntilDone: {duration: 1, grants: [{ability: Smite, removal: after_end}]}
    Teach: {duration: 1, grants: [{ability: Smite, removal: keep}]}
    NoteLevel: {modifiers: [{attribute: Count, magnitude: level}]}
    Spark: {cues: [Cue.Spark], modifiers: [{attribute: Count, magnitude: 1}]}
    Glow: {duration: 1, cues: [Cue.Glow]}
    Sizzle: {duration: 2, period: 1, cues: [Cue.Sizzle], modifiers: [{attribute: Count, magnitude: 1}]}
    Sample: {modifiers: [{attribute: Count, op: override, magnitude: "curve(Ramp, caller(Data.M))"}]}
    SampleLone: {modifiers: [{attribute: Count, op: override, magnitude: curve(Lone)}]}
  abilities:
    Smite: {run: [{apply_effect: NoteLevel}, {wait: 2}]}
    CaptureLater:
      containers:
        Container.Capture: {targeting: {kind: sphere, radius: 500}, effects: [Capture]}
      run: [{make_container_spec: {tag: Container.Capture, as: kept}}, {wait: 1}, {apply_container_spec: kept}]
  pawns:
    Dummy: {attribute_sets: [Core], abilities: [CaptureLater]}

scenarios:
  - name: E13 the source is captured when the spec is made, the target when it is applied
    actors: &two {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}}
    steps:
      - activate: {ability: CaptureLater}
      - set_attribute: {actor: a, attribute: Power, value: 20}
      - set_attribute: {actor: b, attribute: Power, value: 30}
      - wait: 1
      - expect: {actor: b, attributes: {Live: 2030, Frozen: 1030}}
      - set_attribute: {actor: a, attribute: Power, value: 40}
      - set_attribute: {actor: b, attribute: Power, value: 50}
      - expect: {actor: b, attributes: {Live: 4050, Frozen: 1030}}
  - name: E13 a live modifier follows buffs, through a chain of modifiers
    actors: *two
    steps:
      - apply_effect: {effect: CopyLive, to: b}
      - apply_effect: {effect: Parts, from: a, to: b}
      - apply_effect: {effect: Strong}
      - expect: {actor: b, attributes: {Live: 1005, Count: 1005}}
      - wait: 1
      - expect: {actor: b, attributes: {Live: 1000, Count: 1000}}
  - name: E13 a period reads anew, and a source that is gone leaves its last values
    actors: *two
    steps:
      - apply_effect: {effect: PeriodicCapture, from: b, to: a}
      - set_attribute: {actor: b, attribute: Power, value: 200}
      - wait: 1
      - expect: {attributes: {Live: 210, Frozen: 20}}
      - set_attribute: {actor: b, attribute: Power, value: 3000}
      - despawn: {actor: b}
      - wait: 1
      - expect: {attributes: {Live: 3210, Frozen: 30}}
  - name: E13 a held modifier still follows its target once its source has gone
    actors: *two
    steps:
      - apply_effect: {effect: Capture, from: b, to: a}
      - set_attribute: {actor: b, attribute: Power, value: 20}
      - despawn: {actor: b}
      - set_attribute: {attribute: Power, value: 1}
      - expect: {attributes: {Live: 2001, Frozen: 1010}}
  - name: E14 a missing caller value refuses the whole effect
    actors: &one {a: {pawn: Dummy}}
    steps:
      - apply_effect: {effect: Needy, caller: {Data.Other: 1}}
      - expect: {attributes: {Power: 10, Count: 0}, no_tags: [State.Needy], stacks: {Needy: 0}, faults: 1}
  - name: E14 a default stands in, but not for a zero
    actors: *one
    steps:
      - apply_effect: {effect: Easy}
      - apply_effect: {effect: Easy, caller: {Data.M: 0}}
      - expect: {attributes: {Count: 4}}
  - name: E15 a granted ability has its level and input, and is cancelled with the effect
    actors: *one
    steps:
      - apply_effect: {effect: Lend}
      - press: {input: Input.Smite}
      - expect: {attributes: {Count: 3}, active: [Smite]}
      - wait: 1
      - expect: {inactive: [Smite], not_granted: [Smite]}
  - name: E15 after_end lets the activation finish
    actors: *one
    steps:
      - apply_effect: {effect: LendUntilDone}
      - activate: {ability: Smite}
      - wait: 1.9
      - expect: {active: [Smite], granted: [Smite]}
      - wait: 0.1
      - expect: {inactive: [Smite], not_granted: [Smite]}
  - name: E15 after_end revokes an idle ability at once
    actors: *one
    steps:
      - apply_effect: {effect: LendUntilDone}
      - wait: 1
      - expect: {not_granted: [Smite]}
  - name: E15 keep leaves the ability granted and running
    actors: *one
    steps:
      - apply_effect: {effect: Teach}
      - activate: {ability: Smite}
      - wait: 1
      - expect: {active: [Smite]}
      - wait: 1
      - expect: {granted: [Smite]}
  - name: E16 an instant cue is executed on the target and never active
    actors: *two
    steps:
      - apply_effect: {effect: Spark, from: a, to: b}
      - expect: {actor: b, cues: {Cue.Spark: 1}, active_cues: {Cue.Spark: 0}}
      - expect: {actor: a, cues: {Cue.Spark: 0}}
  - name: E16 active cues are counted
    actors: *one
    steps:
      - apply_effect: {effect: Glow}
      - wait: 0.5
      - apply_effect: {effect: Glow}
      - expect: {active_cues: {Cue.Glow: 2}}
      - wait: 0.5
      - expect: {active_cues: {Cue.Glow: 1}}
      - wait: 0.5
      - expect: {active_cues: {Cue.Glow: 0}, cues: {Cue.Glow: 2}}
  - name: E16 a periodic cue is added once and executed each time
    actors: *one
    steps:
      - apply_effect: {effect: Sizzle}
      - wait: 2
      - expect: {cues: {Cue.Sizzle: 4}, active_cues: {Cue.Sizzle: 0}}
  - name: E17 a curve is linear between its keys and flat beyond them
    actors: *one
    steps:
      - apply_effect: {effect: Sample, caller: {Data.M: -5}}
      - expect: {attributes: {Count: 10}}
      - apply_effect: {effect: Sample, caller: {Data.M: 2.5}}
      - expect: {attributes: {Count: 15}}
      - apply_effect: {effect: Sample, caller: {Data.M: 5}}
      - expect: {attributes: {Count: 25}}
      - apply_effect: {effect: Sample, caller: {Data.M: 99}}
      - expect: {attributes: {Count: 10}}
      - apply_effect: {effect: SampleLone}
      - expect: {attributes: {Count: 7}}
