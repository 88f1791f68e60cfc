# Rules E8 to E12.
content:
  attribute_sets:
    Core: {Power: 100, Count: 0, A: 100, B: 100, C: 100, D: 100, E: 100, F: 100}
  effects:
    Tally: {modifiers: &count [{attribute: Count, magnitude: 1}]}
    Loose: {duration: 1, modifiers: *count}
    Merged:
      duration: 5
      stacking: {by: target, limit: 3}
      granted_tags: [State.Marked]
      modifiers: [{attribute: Count, magnitude: source.Power + level * 10 + caller(Data.M)}]
    PerSource: {duration: 1, stacking: {by: source, limit: 2}, modifiers: *count}
    EveryOp:
      duration: 5
      stacking: {by: target, limit: 9}
      modifiers: &every
        - {attribute: A, magnitude: 2}
        - {attribute: B, op: multiply, magnitude: 1.5}
        - {attribute: C, op: divide, magnitude: 2}
        - {attribute: D, op: multiply_compound, magnitude: 2}
        - {attribute: E, op: add_final, magnitude: 3}
        - {attribute: F, op: override, magnitude: 7}
    EveryOpPeriodic:
      duration: 1
      period: 1
      execute_on_application: false
      stacking: {by: target, limit: 9}
      modifiers: *every
      executions: [{modifiers: [{attribute: Count, magnitude: 10 + stacks}]}]
    Refresh: {duration: 1, stacking: {by: target, limit: 9}}
    Keep: {duration: 1, stacking: {by: target, limit: 9, duration: keep}}
    Extend: {duration: 1, stacking: {by: target, limit: 9, duration: extend}}
    ResetPeriod: {duration: 9, period: 1, stacking: {by: target, limit: 9}, modifiers: *count}
    QuietReset: {duration: 9, period: 1, execute_on_application: false, stacking: {by: target, limit: 9}, modifiers: *count}
    KeepPeriod: {duration: 9, period: 1, stacking: {by: target, limit: 9, period: keep}, modifiers: *count}
    Peel: {duration: 1, stacking: {by: target, limit: 9, expiry: remove_one}, granted_tags: [State.Marked]}
    PeelingDrip:
      duration: 1
      period: 0.5
      execute_on_application: false
      stacking: {by: target, limit: 9, expiry: remove_one}
      modifiers: *count
    Endless: {duration: 1, stacking: {by: target, limit: 9, expiry: refresh}}
    Spill: {duration: 1, stacking: {by: target, limit: 2, overflow: [Tally]}}
    Deny: {duration: 1, stacking: {by: target, limit: 2, overflow: [Tally], deny_overflow: true}}
    Burst:
      duration: 1
      stacking: {by: target, limit: 2, overflow: [Tally], deny_overflow: true, clear_on_overflow: true}
  pawns:
    Dummy: {attribute_sets: [Core]}

scenarios:
  - name: E8 without stacking, each application has its own clock
    actors: &one {a: {pawn: Dummy}}
    steps:
      - apply_effect: {effect: Loose}
      - wait: 0.5
      - apply_effect: {effect: Loose}
      - expect: {attributes: {Count: 2}, stacks: {Loose: 2}}
      - wait: 0.5
      - expect: {attributes: {Count: 1}, stacks: {Loose: 1}}
  - name: E8 by target merges sources, and the newest source, level and caller values win
    actors: &two {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}}
    steps:
      - set_attribute: {actor: b, attribute: Power, value: 300}
      - apply_effect: {effect: Merged, level: 5, caller: {Data.M: 9}}
      - apply_effect: {effect: Merged, from: b, level: 2, caller: {Data.M: 1}}
      - expect: {attributes: {Count: 642}, stacks: {Merged: 2}}
      - set_attribute: {actor: a, attribute: Power, value: 0}
      - set_attribute: {actor: b, attribute: Power, value: 400}
      - expect: {attributes: {Count: 842}}
  - name: E8 by source keeps a clock for each source
    actors: *two
    steps:
      - apply_effect: {effect: PerSource}
      - apply_effect: {effect: PerSource, from: b}
      - wait: 0.5
      - apply_effect: {effect: PerSource, from: b}
      - wait: 0.5
      - expect: {stacks: {PerSource: 2}}
  - name: E9 each operation scales in its own way, up and down
    actors: *one
    steps:
      - apply_effect: {effect: EveryOp}
      - apply_effect: {effect: EveryOp}
      - apply_effect: {effect: EveryOp}
      - expect: {attributes: &three {A: 106, B: 250, C: 25, D: 800, E: 109, F: 7}}
      - remove_effect: {effect: EveryOp, stacks: 2}
      - expect: {attributes: {A: 102, B: 150, C: 50, D: 200, E: 103, F: 7}, stacks: {EveryOp: 1}}
      - remove_effect: {effect: EveryOp, stacks: 5}
      - expect: {attributes: {F: 100}, stacks: {EveryOp: 0}}
  - name: E9 periodic modifiers scale too, but an execution only reads stacks
    actors: *one
    steps:
      - apply_effect: {effect: EveryOpPeriodic}
      - apply_effect: {effect: EveryOpPeriodic}
      - apply_effect: {effect: EveryOpPeriodic}
      - wait: 1
      - expect: {base: *three, attributes: {Count: 13}}
  - name: E9 tags are granted once, and stay until the last stack goes
    actors: *one
    steps:
      - apply_effect: {effect: Peel}
      - apply_effect: {effect: Peel}
      - apply_effect: {effect: Peel}
      - remove_effect: {effect: Peel, stacks: 1}
      - expect: {tags: [State.Marked]}
      - remove_effect: {effect: Peel}
      - expect: {no_tags: [State.Marked]}
  - name: E10 the clock is refreshed, kept or extended
    actors: *one
    steps:
      - apply_effect: {effect: Refresh}
      - apply_effect: {effect: Keep}
      - apply_effect: {effect: Extend}
      - wait: 0.5
      - apply_effect: {effect: Refresh}
      - apply_effect: {effect: Keep}
      - apply_effect: {effect: Extend}
      - wait: 0.5
      - expect: {stacks: {Keep: 0, Refresh: 2, Extend: 2}}
      - wait: 0.5
      - expect: {stacks: {Refresh: 0, Extend: 2}}
      - wait: 0.5
      - expect: {stacks: {Extend: 0}}
  - name: E10 a reset period acts at once, with the new stack
    actors: *one
    steps:
      - apply_effect: {effect: ResetPeriod}
      - wait: 0.5
      - apply_effect: {effect: ResetPeriod}
      - wait: 0.9
      - expect: {attributes: {Count: 3}}
      - wait: 0.1
      - expect: {attributes: {Count: 5}}
  - name: E10 a reset period obeys execute_on_application
    actors: *one
    steps:
      - apply_effect: {effect: QuietReset}
      - wait: 0.5
      - apply_effect: {effect: QuietReset}
      - wait: 0.9
      - expect: {attributes: {Count: 0}}
      - wait: 0.1
      - expect: {attributes: {Count: 2}}
  - name: E10 a kept period does not act
    actors: *one
    steps:
      - apply_effect: {effect: KeepPeriod}
      - wait: 0.5
      - apply_effect: {effect: KeepPeriod}
      - expect: {attributes: {Count: 1}}
      - wait: 0.5
      - expect: {attributes: {Count: 3}}
  - name: E11 expiry clears, removes one or only refreshes
    actors: *one
    steps:
      - apply_effect: {effect: Refresh}
      - apply_effect: {effect: Refresh}
      - apply_effect: {effect: Peel}
      - apply_effect: {effect: Peel}
      - apply_effect: {effect: Endless}
      - apply_effect: {effect: Endless}
      - wait: 1.9
      - expect: {stacks: {Refresh: 0, Peel: 1, Endless: 2}}
      - wait: 0.1
      - expect: {stacks: {Peel: 0, Endless: 2}}
  - name: E11 T2 periods go on while stacks peel away
    actors: *one
    steps:
      - apply_effect: {effect: PeelingDrip}
      - apply_effect: {effect: PeelingDrip}
      - wait: 3
      - expect: {attributes: {Count: 6}}
  - name: E12 an overflow goes on to refresh
    actors: *one
    steps:
      - apply_effect: {effect: Spill}
      - apply_effect: {effect: Spill}
      - expect: {attributes: {Count: 0}}
      - wait: 0.5
      - apply_effect: {effect: Spill}
      - wait: 0.9
      - expect: {attributes: {Count: 1}, stacks: {Spill: 2}}
  - name: E12 a denied overflow applies its effects and leaves the clock
    actors: *one
    steps:
      - apply_effect: {effect: Deny}
      - apply_effect: {effect: Deny}
      - wait: 0.5
      - apply_effect: {effect: Deny}
      - expect: {attributes: {Count: 1}, stacks: {Deny: 2}}
      - wait: 0.5
      - expect: {stacks: {Deny: 0}}
  - name: E12 a cleared stack starts again from one
    actors: *one
    steps:
      - apply_effect: {effect: Burst}
      - apply_effect: {effect: Burst}
      - apply_effect: {effect: Burst}
      - expect: {attributes: {Count: 1}, stacks: {Burst: 0}}
      - apply_effect: {effect: Burst}
      - expect: {stacks: {Burst: 1}}
