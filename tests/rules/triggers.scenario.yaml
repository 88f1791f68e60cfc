# Rules B9 to B11: events, tags and inputs that start abilities. Log gains a digit per write.
content:
  attribute_sets:
    Core: {Count: 0, Log: 0}
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: "caller(Data.M, 1)"}]}
    Log1: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + 1}]}
    Log2: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + 2}]}
    Stun: {duration: 1, granted_tags: [State.Stunned]}
    Aura: {duration: infinite, granted_tags: [State.Aura]}
  abilities:
    Waiter: {run: [{wait_event: {tag: Event.Ping, on_event: [{apply_effect: Log2}]}}]}
    WideWaiter:
      run:
        - wait_event:
            tag: Event.Ping
            exact: false
            once: false
            on_event: [{apply_effect: {effect: Tally, to: instigator, caller: {Data.M: event.magnitude}}}]
    Triggered: {triggers: [{event: Event.Ping}], run: [{apply_effect: Log1}]}
    Choosy:
      triggers: [{event: Event.Hit, source_tags: {all: [State.Burning]}, target_tags: {none: [State.Wet]}}]
      containers:
        Container.Self: {targeting: {kind: event}, effects: [Tally]}
      run: [{apply_container: Container.Self}]
    OnAdded: {triggers: [{tag_added: State.Marked}], instancing: per_execution, run: [{apply_effect: Tally}, {wait: 5}]}
    WhilePresent: {triggers: [{tag_present: State.Marked}], stay_active: true}
    Twice: {instancing: per_execution, run: [{apply_effect: Tally}]}
    Toggle: {run: [{apply_effect: Log1}, {wait_input_press: {on_press: [{apply_effect: Log2}, end]}}]}
    Hold: {run: [{wait_input_release: {on_release: [{apply_effect: Tally}]}}]}
    Rapid: {activate_on: held, cooldown: 0.07, blocked_tags: [State.Stunned], run: [{apply_effect: Tally}]}
    Lucky: {activate_on: held, when: random() < 0.02, cooldown: 100, run: [{apply_effect: Tally}]}
    Loose: {activate_on: release, run: [{apply_effect: {effect: Tally, caller: {Data.M: held * 10}}}]}
    Passive:
      activate_on: grant
      blocked_tags: [State.Stunned]
      cancel_if: {any: [State.Stunned]}
      stay_active: true
      run: [{apply_effect: Tally}, {apply_effect: {effect: Aura, while_active: true}}]
  pawns:
    Dummy:
      attribute_sets: [Core]
      abilities:
        - Waiter
        - WideWaiter
        - Triggered
        - Choosy
        - OnAdded
        - WhilePresent
        - {ability: Twice, input: Input.One}
        - {ability: Toggle, input: Input.Toggle}
        - {ability: Hold, input: Input.Hold}
        - {ability: Rapid, input: Input.Rapid}
        - {ability: Lucky, input: Input.Lucky}
        - {ability: Loose, input: Input.Loose}

scenarios:
  - name: B9 an event activates abilities first and then reaches tasks
    actors: &one {a: {pawn: Dummy}}
    steps:
      - activate: {ability: Waiter}
      - send_event: {tag: Event.Ping}
      - expect: {attributes: {Log: 12}, inactive: [Waiter]}
  - name: B9 a child reaches a trigger but not an exact task, and a parent reaches neither
    actors: *one
    steps:
      - activate: {ability: Waiter}
      - send_event: {tag: Event}
      - send_event: {tag: Event.Ping.Loud}
      - expect: {attributes: {Log: 1}, active: [Waiter]}
  - name: B9 a task that is not exact hears children, each with its payload
    actors: &two {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}}
    steps:
      - activate: {ability: WideWaiter}
      - send_event: {tag: Event.Ping.Loud, from: b, magnitude: 3}
      - send_event: {tag: Event.Ping, from: b, magnitude: 40}
      - send_event: {tag: Event.Ping, from: a, magnitude: 500}
      - expect: {actor: b, attributes: {Count: 43}}
      - expect: {actor: a, attributes: {Count: 500}, active: [WideWaiter]}
  - name: B9 an event carries its target and the tags of both actors
    actors: *two
    steps:
      - send_event: {tag: Event.Hit, from: b}
      - expect: {attributes: {Count: 0}}
      - add_tag: {actor: b, tag: State.Burning}
      - send_event: {tag: Event.Hit, from: b}
      - expect: {attributes: {Count: 1}}
      - add_tag: {tag: State.Wet}
      - send_event: {tag: Event.Hit, from: b}
      - expect: {attributes: {Count: 1}}
  - name: B10 only a count that leaves zero triggers, and only tag_present cancels
    actors: *one
    steps:
      - add_tag: {tag: State.Marked.Red}
      - add_tag: {tag: State.Marked}
      - remove_tag: {tag: State.Marked.Red}
      - expect: {attributes: {Count: 1}, active: [OnAdded, WhilePresent]}
      - remove_tag: {tag: State.Marked}
      - expect: {active: [OnAdded], inactive: [WhilePresent]}
      - add_tag: {tag: State.Marked}
      - expect: {attributes: {Count: 2}, active: [WhilePresent]}
  - name: B11 input tags match exactly
    actors: *one
    steps:
      - press: {input: Input}
      - press: {input: Input.One.More}
      - expect: {attributes: {Count: 0}}
  - name: B11 two inputs reach one ability
    actors: *one
    steps:
      - grant: {ability: Twice, input: Input.Two}
      - press: {input: Input.One}
      - press: {input: Input.Two}
      - expect: {attributes: {Count: 2}}
  - name: B11 a press reaches an ability once, though two grants bind it
    actors: *one
    steps:
      - grant: {ability: Twice, input: Input.One}
      - press: {input: Input.One}
      - expect: {attributes: {Count: 1}}
  - name: B11 a press activates or is input, never both
    actors: *one
    steps:
      - press: {input: Input.Toggle}
      - release: {input: Input.Toggle}
      - expect: {attributes: {Log: 1}, active: [Toggle]}
      - press: {input: Input.Toggle}
      - expect: {attributes: {Log: 12}, inactive: [Toggle]}
  - name: B11 a release reaches only what is bound to it
    actors: *one
    steps:
      - press: {input: Input.Hold}
      - press: {input: Input.Toggle}
      - release: {input: Input.Toggle}
      - expect: {active: [Hold]}
      - release: {input: Input.Hold}
      - expect: {attributes: {Count: 1}, inactive: [Hold]}
  - name: B11 a held input fires the instant that its cooldown ends
    actors: *one
    steps:
      - press: {input: Input.Rapid}
      - wait: 1
      - expect: {attributes: {Count: 15}, cooldown: {Rapid: 0.05}}
      - release: {input: Input.Rapid}
      - wait: 1
      - expect: {attributes: {Count: 15}}
  - name: B11 a held input tries again until nothing stops it
    actors: *one
    steps:
      - apply_effect: {effect: Stun}
      - press: {input: Input.Rapid}
      - wait: 1
      - expect: {attributes: {Count: 1}}
  - name: B11 a held input whose condition is a chance draws anew at each attempt
    actors: *one
    steps:
      - press: {input: Input.Lucky}
      - wait: 0.04
      - expect: {attributes: {Count: 0}}
      - wait: 30
      - expect: {attributes: {Count: 1}}
  - name: B11 activate_on release waits for the release
    actors: *one
    steps:
      - press: {input: Input.Loose}
      - wait: 0.5
      - expect: {attributes: {Count: 0}}
      - release: {input: Input.Loose}
      - expect: {attributes: {Count: 5}}
  - name: B11 a release with no press before it has no hold to its credit
    actors: &player {a: {pawn: Dummy, control: client}}
    steps:
      - press: {input: Input.Loose}
      - wait: 0.5
      - release: {input: Input.Loose}
      - release: {input: Input.Loose}
      - expect: {activation: ok, attributes: {Count: 5}}
  - name: B11 a client's request gains nothing from a hold, going on or past
    actors: *player
    steps:
      - press: {input: Input.Loose}
      - wait: 0.5
      - activate: {ability: Loose}
      - expect: {activation: ok, attributes: {Count: 0}}
      - wait: 1
      - release: {input: Input.Loose}
      - activate: {ability: Loose}
      - expect: {activation: ok, attributes: {Count: 10}}
  - name: B11 a passive starts when granted and when its blocking tags have gone
    actors: *one
    steps:
      - grant: {ability: Passive}
      - expect: {attributes: {Count: 1}, tags: [State.Aura]}
      - apply_effect: {effect: Stun}
      - expect: {inactive: [Passive], no_tags: [State.Aura]}
      - wait: 1
      - expect: {attributes: {Count: 2}, tags: [State.Aura]}
  - name: B11 a passive granted while blocked waits
    actors: *one
    steps:
      - add_tag: {tag: State.Stunned}
      - grant: {ability: Passive}
      - expect: {inactive: [Passive]}
      - remove_tag: {tag: State.Stunned}
      - expect: {active: [Passive]}
