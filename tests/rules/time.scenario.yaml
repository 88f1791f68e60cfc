# Rules T1 to T5. Log records order: each effect that writes to it appends one digit.
content:
  attribute_sets:
    Core:
      Count: 0
      Log: 0
      Roll: 0
      Power: 100
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: 1}]}
    Log1: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + 1}]}
    Log2: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + 2}]}
    Log3: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + 3}]}
    Fuse1: {duration: caller(Data.Seconds), on_expire: [Log1]}
    Fuse2: {duration: caller(Data.Seconds), on_expire: [Log2]}
    Fuse3: {duration: caller(Data.Seconds), on_expire: [Log3]}
    ReportToSource: {executions: [{modifiers: [{attribute: Log, to: source, op: override, magnitude: source.Log * 10 + level}]}]}
    RemoteFuse: {duration: caller(Data.Seconds), on_expire: [ReportToSource]}
    Metronome:
      duration: infinite
      period: 0.007
      execute_on_application: false
      modifiers: [{attribute: Count, magnitude: 1}]
    FirstLeg: {duration: 0.033, on_expire: [SecondLeg]}
    SecondLeg: {duration: 0.033, on_expire: [ThirdLeg]}
    ThirdLeg: {duration: 0.034, on_expire: [Tally]}
    LastBeat:
      duration: 1
      period: 1
      execute_on_application: false
      executions: [{effects: [Log1]}]
      on_expire: [Log2]
    Outer: {on_apply: [Inner, Log3]}
    Inner: {on_apply: [Log1, Log2]}
    Echo: {modifiers: [{attribute: Count, magnitude: 1}], on_apply: [Echo]}
    Focus: {duration: infinite, active_if: {none: [State.Stunned]}, modifiers: [{attribute: Power, magnitude: 50}]}
    Stun: {duration: 1, granted_tags: [State.Stunned]}
    Purge: {removes_effects: {any: [Effect.Doomed]}}
    Doomed:
      duration: 5
      period: 1
      execute_on_application: false
      tags: [Effect.Doomed]
      executions:
        - effects: [Purge]
        - modifiers: [{attribute: Count, magnitude: 1}]
    Throw: {modifiers: [{attribute: Roll, op: override, magnitude: 1000 * random()}]}
    CountIfRollsAgree:
      executions: [{when: source.Roll == target.Roll, modifiers: [{attribute: Count, magnitude: 1}]}]
    CountIfRollIsInRange:
      executions: [{when: target.Roll >= 0 and target.Roll < 1000, modifiers: [{attribute: Count, magnitude: 1}]}]
  abilities:
    Stutter: {run: [{wait: 0.025}, {wait: 0.025}, {wait: 0.025}, {wait: 0.025}, {apply_effect: Tally}]}
    Announce: {run: [{apply_effect: Log1}, {send_event: Event.Ping}, {apply_effect: Log3}]}
    Answer: {triggers: [{event: Event.Ping}], run: [{apply_effect: Log2}]}
    StunAndRead: {run: [{apply_effect: Stun}, {if: {when: source.Power == 100, then: [{apply_effect: Tally}]}}]}
    Feedback: {triggers: [{event: Event.Loop}], instancing: per_execution, run: [{send_event: Event.Loop}]}
    Patient: {activate_on: held, blocked_tags: [State.Stunned], cooldown: 10, run: [{apply_effect: Tally}]}
  pawns:
    Dummy:
      attribute_sets: [Core]
      abilities: [Stutter, Announce, Answer, StunAndRead, Feedback, {ability: Patient, input: Input.Hold}]

scenarios:
  - name: T1 seconds round to the nearest microsecond
    actors: &one {a: {pawn: Dummy}}
    steps:
      - apply_effect: {effect: Fuse1, caller: {Data.Seconds: 0.1000004}}
      - apply_effect: {effect: Fuse2, caller: {Data.Seconds: 0.1000006}}
      - wait: 0.1
      - expect: {stacks: {Fuse1: 0, Fuse2: 1}}
  - name: T1 ticks do not drift
    actors: *one
    steps:
      - apply_effect: {effect: Fuse1, caller: {Data.Seconds: 8}}
      - apply_effect: {effect: Fuse2, caller: {Data.Seconds: 8.00001}}
      - wait: 8
      - expect: {stacks: {Fuse1: 0, Fuse2: 1}}
  - name: T1 timers within one tick fire in due order
    actors: *one
    steps:
      - apply_effect: {effect: Fuse3, caller: {Data.Seconds: 0.098}}
      - apply_effect: {effect: Fuse1, caller: {Data.Seconds: 0.096}}
      - apply_effect: {effect: Fuse2, caller: {Data.Seconds: 0.097}}
      - wait: 0.1
      - expect: {attributes: {Log: 123}}
  - name: T1 due order holds across actors
    actors: &three {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}, c: {pawn: Dummy, at: [400, 0, 88]}}
    steps:
      - apply_effect: {effect: RemoteFuse, from: a, to: b, level: 3, caller: {Data.Seconds: 0.098}}
      - apply_effect: {effect: RemoteFuse, from: a, to: b, level: 1, caller: {Data.Seconds: 0.096}}
      - apply_effect: {effect: RemoteFuse, from: a, to: c, level: 2, caller: {Data.Seconds: 0.097}}
      - wait: 0.1
      - expect: {attributes: {Log: 123}}
  - name: T1 a tie goes to the timer that was scheduled first
    actors: *one
    steps:
      - apply_effect: {effect: Fuse3, caller: {Data.Seconds: 1}}
      - apply_effect: {effect: Fuse1, caller: {Data.Seconds: 1}}
      - wait: 0.5
      - apply_effect: {effect: Fuse2, caller: {Data.Seconds: 0.5}}
      - wait: 0.5
      - expect: {attributes: {Log: 312}}
  - name: T1 a tie across actors goes to the timer that was scheduled first
    actors: *three
    steps:
      - apply_effect: {effect: RemoteFuse, from: a, to: c, level: 1, caller: {Data.Seconds: 1}}
      - wait: 0.5
      - apply_effect: {effect: RemoteFuse, from: a, to: b, level: 2, caller: {Data.Seconds: 0.5}}
      - wait: 0.5
      - expect: {attributes: {Log: 12}}
  - name: T1 timers scheduled at one instant on two actors fire in that order
    actors: *three
    steps:
      - apply_effect: {effect: RemoteFuse, from: a, to: c, level: 1, caller: {Data.Seconds: 1}}
      - apply_effect: {effect: RemoteFuse, from: a, to: b, level: 2, caller: {Data.Seconds: 1}}
      - wait: 1
      - expect: {attributes: {Log: 12}}
  - name: T1 what a timer starts counts from its due time
    actors: *one
    steps:
      - apply_effect: {effect: FirstLeg}
      - activate: {ability: Stutter}
      - wait: 0.1
      - expect: {attributes: {Count: 2}, inactive: [Stutter]}
  - name: T1 a period shorter than the tick fires as often as it is due
    actors: *one
    steps:
      - apply_effect: {effect: Metronome}
      - wait: 0.7
      - expect: {attributes: {Count: 100}}
  - name: T2 the last period runs before the expiry
    actors: *one
    steps:
      - apply_effect: {effect: LastBeat}
      - wait: 1
      - expect: {attributes: {Log: 12}}
  - name: T3 an effect's reactions finish before the next effect starts
    actors: *one
    steps:
      - apply_effect: {effect: Outer}
      - expect: {attributes: {Log: 123}}
  - name: T3 a triggered ability runs before the sender's next step
    actors: *one
    steps:
      - activate: {ability: Announce}
      - expect: {attributes: {Log: 123}}
  - name: T3 an inhibition is seen by the next step
    actors: *one
    steps:
      - apply_effect: {effect: Focus}
      - activate: {ability: StunAndRead}
      - expect: {attributes: {Count: 1}}
  - name: T3 endless chains are cut and the match goes on
    actors: *one
    steps:
      - apply_effect: {effect: Echo}
      - send_event: {tag: Event.Loop}
      - set_attribute: {attribute: Count, value: 0}
      - wait: 0.5
      - apply_effect: {effect: Outer}
      - expect: {attributes: {Count: 0, Log: 123}, inactive: [Feedback], faults: 2}
  - name: T3 an effect removed while it executes finishes, and never acts again
    actors: *one
    steps:
      - apply_effect: {effect: Doomed}
      - wait: 1
      - expect: {attributes: {Count: 1}, stacks: {Doomed: 0}}
      - wait: 2
      - expect: {attributes: {Count: 1}}
  - name: T4 actors draw from different random streams
    actors: *three
    steps:
      - apply_effect: {effect: Throw, to: a}
      - apply_effect: {effect: Throw, to: b}
      - apply_effect: {effect: CountIfRollsAgree, from: b, to: a}
      - expect: {attributes: {Count: 0}}
      - apply_effect: {effect: CountIfRollIsInRange}
      - expect: {attributes: {Count: 1}}
  - name: T5 a held input sees the timers of its own tick
    actors: *one
    steps:
      - apply_effect: {effect: Stun}
      - press: {input: Input.Hold}
      - wait: 0.9
      - expect: {attributes: {Count: 0}}
      - wait: 0.1
      - expect: {attributes: {Count: 1}, cooldown: {Patient: 10}}
