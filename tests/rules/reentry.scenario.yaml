# Where rules meet: things that remove, revoke or restart themselves, and clocks that fall together.
content:
  curves:
    Steps: {keys: {1: 10, 3: 30}, interpolation: constant}
    Onward: {keys: {1: 10, 3: 30}, after: linear}
  attribute_sets:
    Core:
      MaxHealth: 100
      Health: {default: 100, min: 0, max: MaxHealth, tag_at_min: State.Dead, event_at_min: Event.Death}
      Damage: {meta: true, drains: [Health]}
      Count: 0
      Power: 10
  effects:
    Tally: {modifiers: &count [{attribute: Count, magnitude: 1}]}
    Sample: {modifiers: [{attribute: Count, magnitude: "curve(Steps, 2.9) + curve(Onward, 50)"}]}
    Plague:
      duration: 10
      period: 1
      remove_if: {any: [State.Dead]}
      modifiers: [{attribute: Damage, magnitude: 60}, {attribute: Count, magnitude: 1}]
    Mend: {modifiers: [{attribute: Health, magnitude: 30}]}
    Wither: {duration: 1, modifiers: [{attribute: MaxHealth, op: multiply, magnitude: 0}]}
    Loan: {duration: infinite, grants: [{ability: BurnLoan}]}
    Renewing: {duration: 1, modifiers: *count, on_expire: [Renewing]}
    Flicker: {duration: infinite, granted_tags: [State.Lit], active_if: {none: [State.Lit]}}
    Upper: {duration: infinite, granted_tags: [State.Upper], active_if: {none: [State.Silenced]}}
    Lower: {duration: infinite, active_if: {all: [State.Upper]}, modifiers: *count}
    Quiet: {duration: 9, period: 1, active_if: {none: [State.Silenced]}, stacking: {by: target, limit: 3}, modifiers: *count}
    Patient: {duration: infinite, active_if: {none: [State.Silenced]}, grants: [{ability: Chant, removal: after_end}]}
    Birthmark: {duration: infinite, survives_respawn: true, modifiers: [{attribute: Power, magnitude: 1}]}
    Wet: {duration: infinite, modifiers: [{attribute: Count, magnitude: "if(has_tag(target, State.Wet), 5, 1)"}]}
    Trap: {duration: 0.1, on_expire: [Spring]}
    Spring: {duration: 1, granted_tags: [State.Sprung]}
  abilities:
    BurnLoan: {owned_tags: [State.Busy], run: [{remove_effect: Loan}, {apply_effect: Tally}]}
    CheatDeath: {triggers: [{event: Event.Death}], cooldown: 60, run: [{apply_effect: Mend}]}
    Chant: {instancing: per_execution, run: [{wait: 1}, {apply_effect: Tally}]}
    Farewell: {run: [despawn, {send_event: Event.Bye}]}
    LastWords:
      triggers: [{event: Event.Bye}]
      containers: &near {Container.Near: {targeting: {kind: sphere, radius: 300}, effects: [Tally]}}
      run: [{apply_container: Container.Near}]
    Snap: {triggers: [{tag_added: State.Sprung}], containers: *near, run: [{apply_container: Container.Near}]}
    Rush: {run: [{root_motion: {direction: backward, distance: 1000, duration: 0.1}}]}
    Phoenix: {triggers: [{event: Event.Rise}], run: [{wait: 5}], on_end: [{send_event: Event.Rise}]}
    Aim: {security: client_or_server, run: [{wait: 1}, {wait_target_data: {targeting: {kind: enum, values: [Yes]}, on_valid: [{apply_effect: Tally}]}}]}
  pawns:
    Dummy:
      attribute_sets: [Core]
      abilities: [Farewell, LastWords, Snap, Rush, Aim]
      effects: [Birthmark]
      respawn: {when: {any: [State.Dead]}, after: 3}

scenarios:
  - name: T3 a despawn waits for the outermost step
    actors: {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}}
    steps:
      - activate: {ability: Farewell}
      - expect: {actor: b, attributes: {Count: 1}}
  - name: T3 E7 a poison that kills finishes that execution and is gone
    actors: &one {a: {pawn: Dummy}}
    steps:
      - apply_effect: {effect: Plague}
      - wait: 2.5
      - expect: {attributes: {Count: 2}, stacks: {Plague: 0}}
  - name: T3 B12 an ability that removes its own grant is cancelled there
    actors: *one
    steps:
      - apply_effect: {effect: Loan}
      - activate: {ability: BurnLoan}
      - expect: {attributes: {Count: 0}, not_granted: [BurnLoan], no_tags: [State.Busy]}
  - name: T3 an effect that inhibits itself is cut, and leaves nothing behind
    actors: *one
    steps:
      - apply_effect: {effect: Flicker}
      - remove_effect: {effect: Flicker}
      - expect: {no_tags: [State.Lit], faults: 1}
  - name: T3 B7 an ability is still active while its on_end runs
    actors: *one
    steps:
      - grant: {ability: Phoenix}
      - send_event: {tag: Event.Rise}
      - cancel_ability: {ability: Phoenix}
      - expect: {inactive: [Phoenix], faults: 0}
  - name: T5 a timer sees the world as its tick has moved it
    actors: {a: {pawn: Dummy}, b: {pawn: Dummy, at: [1330, 0, 88]}}
    steps:
      - apply_effect: {effect: Trap}
      - activate: {actor: b, ability: Rush}
      - wait: 0.1
      - expect: {actor: b, position: [330, 0, 88], attributes: {Count: 1}}
  - name: A6 a reaction to death may undo it, once
    actors: *one
    steps:
      - grant: {ability: CheatDeath}
      - set_attribute: {attribute: Health, value: 0}
      - wait: 4
      - expect: {attributes: {Health: 30}, no_tags: [State.Dead]}
      - set_attribute: {attribute: Health, value: 0}
      - expect: {tags: [State.Dead], activation: on_cooldown}
  - name: A4 A6 a maximum that falls to the minimum kills
    actors: *one
    steps:
      - apply_effect: {effect: Wither}
      - wait: 1
      - expect: {attributes: {MaxHealth: 100, Health: 0}, tags: [State.Dead]}
  - name: E7 an effect may follow itself without a gap
    actors: *one
    steps:
      - apply_effect: {effect: Renewing}
      - wait: 3
      - expect: {attributes: {Count: 1}, stacks: {Renewing: 1}, faults: 0}
  - name: E6 inhibition passes down a chain of effects and back
    actors: *one
    steps:
      - apply_effect: {effect: Lower}
      - apply_effect: {effect: Upper}
      - expect: {attributes: {Count: 1}}
      - add_tag: {tag: State.Silenced}
      - expect: {attributes: {Count: 0}}
      - remove_tag: {tag: State.Silenced}
      - expect: {attributes: {Count: 1}}
  - name: E6 E10 an inhibited effect gains stacks without acting
    actors: *one
    steps:
      - apply_effect: {effect: Quiet}
      - add_tag: {tag: State.Silenced}
      - apply_effect: {effect: Quiet}
      - remove_tag: {tag: State.Silenced}
      - expect: {attributes: {Count: 1}, stacks: {Quiet: 2}}
      - wait: 1
      - expect: {attributes: {Count: 3}}
  - name: E6 E15 after_end waits for every activation, and resuming grants again
    actors: *one
    steps:
      - apply_effect: {effect: Patient}
      - activate: {ability: Chant}
      - wait: 0.5
      - activate: {ability: Chant}
      - add_tag: {tag: State.Silenced}
      - wait: 1
      - expect: {attributes: {Count: 2}, not_granted: [Chant]}
      - remove_tag: {tag: State.Silenced}
      - expect: {granted: [Chant]}
  - name: E13 a held modifier follows a tag
    actors: *one
    steps:
      - apply_effect: {effect: Wet}
      - add_tag: {tag: State.Wet}
      - expect: {attributes: {Count: 5}}
      - remove_tag: {tag: State.Wet}
      - expect: {attributes: {Count: 1}}
  - name: E17 a curve may say otherwise
    actors: *one
    steps:
      - apply_effect: {effect: Sample}
      - expect: {attributes: {Count: 510}}
  - name: B6 cached target data goes with its activation
    actors: {a: {pawn: Dummy, control: client}}
    steps:
      - activate: {ability: Aim}
      - target_data: {ability: Aim, enum: Yes}
      - cancel_ability: {ability: Aim}
      - activate: {ability: Aim}
      - wait: 2
      - expect: {attributes: {Count: 0}, target_data: timeout}
  - name: B13 a pawn's own effect that survives a respawn is not doubled
    actors: *one
    steps:
      - set_attribute: {attribute: Health, value: 0}
      - wait: 3
      - expect: {attributes: {Health: 100, Power: 11}}
