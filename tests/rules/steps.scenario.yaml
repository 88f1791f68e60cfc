# The steps and formula functions that no rule covers. Log gains a digit per write.
content:
  attribute_sets:
    Core: {Log: 0, Out: 0, Power: 10}
  effects:
    Write: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + level}]}
    Show: {modifiers: [{attribute: Out, op: override, magnitude: caller(Data.M)}]}
    Hex: {duration: infinite, tags: [Effect.Hex], stacking: {by: target, limit: 9}}
    Jinx: {duration: infinite, tags: [Effect.Hex.Minor]}
    Arithmetic: {modifiers: [{attribute: Out, op: override, magnitude: "2 + 3 * 4 - 10 / 4 / 5 - -1 - (2 - 1) * 3"}]}
    Logic:
      modifiers:
        - attribute: Out
          op: override
          magnitude: "(1 < 2) + 2 * (2 <= 2) + 4 * (1 > 2) + 8 * (1 != 1) + 16 * (1 or 0 and 0) + 32 * (not 1 == 2)"
    Functions:
      modifiers:
        - {attribute: Out, op: override, magnitude: "min(3, 2, 9) + max(10, 20) + clamp(500, 0, 100) + abs(-1000)"}
        - {attribute: Log, op: override, magnitude: "floor(-1.5) + ceil(1.2) + round(2.5) + pow(2, 4) + sqrt(10000)"}
    Sides: {modifiers: [{attribute: Out, op: override, magnitude: "is_self() + 10 * same_team()"}]}
    Tiers:
      executions:
        - let: {first: target.Power, second: first * 2}
          modifiers: [{attribute: Power, magnitude: second}, {attribute: Out, magnitude: first}]
        - {when: target.Power < 30, effects: [Write]}
  abilities:
    TasksLetTheListGoOn:
      run:
        - wait_event: {tag: Event.Go, on_event: [{apply_effect: {effect: Write, level: 3}}]}
        - apply_effect: {effect: Write, level: 1}
        - wait: 1
        - apply_effect: {effect: Write, level: 2}
    Branch:
      run:
        - if:
            when: source.Power > 10
            then: [{apply_effect: {effect: Write, level: 1}}]
            else: [{wait: 1}, {apply_effect: {effect: Write, level: 2}}]
        - apply_effect: {effect: Write, level: 3}
    Counted:
      run:
        - set: {n: 0}
        - repeat: {times: 3, every: 0.5, do: [{set: {n: n + 1}}, {apply_effect: {effect: Write, level: n}}]}
        - apply_effect: {effect: Write, level: 9}
    WatchTag:
      run:
        - wait_tag:
            added: State.Wet
            on_change:
              - apply_effect: {effect: Write, level: 1}
              - wait_tag: {removed: State.Wet, on_change: [{apply_effect: {effect: Write, level: 2}}]}
    WatchPower: {run: [{wait_attribute: {when: source.Power < 5, on_true: [{apply_effect: Write}]}}]}
    Peel: {run: [{remove_effect: {effect: Hex, stacks: 2}}]}
    Purge: {run: [{remove_effect: {query: {any: [Effect.Hex]}}}]}
    Hail:
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 300}
            on_valid:
              - apply_effect: {effect: Show, caller: {Data.M: target_count}}
              - send_event: {tag: Event.Hailed, to: targets, magnitude: 7, object: Banner}
              - cue: {tag: Cue.Hailed, to: targets}
    Hailed:
      triggers: [{event: Event.Hailed}]
      run: [{apply_effect: {effect: Show, caller: {Data.M: event.magnitude + 100 * event_object(Banner) + 10 * target_count}}}]
  pawns:
    Dummy:
      attribute_sets: [Core]
      abilities: [TasksLetTheListGoOn, Branch, Counted, WatchTag, WatchPower, Peel, Purge, Hail, Hailed]

scenarios:
  - name: only wait holds its list
    actors: &one {a: {pawn: Dummy}}
    steps:
      - activate: {ability: TasksLetTheListGoOn}
      - wait: 1
      - send_event: {tag: Event.Go}
      - expect: {attributes: {Log: 123}, inactive: [TasksLetTheListGoOn]}
  - name: an if runs one branch, and a wait in it holds the steps after it
    actors: *one
    steps:
      - activate: {ability: Branch}
      - expect: {attributes: {Log: 0}}
      - wait: 1
      - set_attribute: {attribute: Power, value: 11}
      - activate: {ability: Branch}
      - expect: {attributes: {Log: 2313}}
  - name: a repeat starts at once and ends with its last round
    actors: *one
    steps:
      - activate: {ability: Counted}
      - wait: 0.9
      - expect: {attributes: {Log: 192}, active: [Counted]}
      - wait: 0.1
      - expect: {attributes: {Log: 1923}, inactive: [Counted]}
  - name: wait_tag hears a child come and go
    actors: *one
    steps:
      - activate: {ability: WatchTag}
      - add_tag: {tag: State.Wet.Soaked}
      - expect: {attributes: {Log: 1}, active: [WatchTag]}
      - remove_tag: {tag: State.Wet.Soaked}
      - expect: {attributes: {Log: 12}, inactive: [WatchTag]}
  - name: wait_attribute runs when its condition comes to hold
    actors: *one
    steps:
      - activate: {ability: WatchPower}
      - set_attribute: {attribute: Power, value: 5}
      - expect: {attributes: {Log: 0}}
      - set_attribute: {attribute: Power, value: 4}
      - expect: {attributes: {Log: 1}, inactive: [WatchPower]}
  - name: remove_effect takes stacks, or all that a query matches
    actors: *one
    steps:
      - apply_effect: {effect: Hex}
      - apply_effect: {effect: Hex}
      - apply_effect: {effect: Hex}
      - apply_effect: {effect: Jinx}
      - activate: {ability: Peel}
      - expect: {stacks: {Hex: 1, Jinx: 1}}
      - activate: {ability: Purge}
      - expect: {stacks: {Hex: 0, Jinx: 0}}
  - name: B9 an event carries its magnitude, objects and target data to each target
    actors: &three
      a: {pawn: Dummy, team: 1}
      friend: {pawn: Dummy, team: 1, at: [100, 0, 88]}
      foe: {pawn: Dummy, team: 2, at: [0, 100, 88]}
    steps:
      - activate: {ability: Hail}
      - expect: {attributes: {Out: 2}, cues: {Cue.Hailed: 0}}
      - expect: {actor: friend, attributes: {Out: 127}, cues: {Cue.Hailed: 1}}
      - expect: {actor: foe, attributes: {Out: 127}}
  - name: operators bind as they do in arithmetic
    actors: *one
    steps:
      - apply_effect: {effect: Arithmetic}
      - expect: {attributes: {Out: 11.5}}
      - apply_effect: {effect: Logic}
      - expect: {attributes: {Out: 51}}
      - apply_effect: {effect: Functions}
      - expect: {attributes: {Out: 1122, Log: 119}}
  - name: a formula can tell self, friend and foe apart
    actors: *three
    steps:
      - apply_effect: {effect: Sides, from: a, to: a}
      - apply_effect: {effect: Sides, from: a, to: friend}
      - apply_effect: {effect: Sides, from: a, to: foe}
      - expect: {attributes: {Out: 11}}
      - expect: {actor: friend, attributes: {Out: 10}}
      - expect: {actor: foe, attributes: {Out: 0}}
  - name: let is evaluated once, and a later execution sees an earlier one
    actors: *one
    steps:
      - apply_effect: {effect: Tiers}
      - expect: {attributes: {Power: 30, Out: 10, Log: 0}}
