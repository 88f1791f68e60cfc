# Rules B6 to B8: how abilities end, run side by side and are guarded. Log gains a digit per write.
content:
  attribute_sets:
    Core: {Count: 0, Log: 0}
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: 1}]}
    Log1: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + 1}]}
    Log2: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + 2}]}
    Guard: {duration: infinite, granted_tags: [State.Guarding]}
  montages:
    Pose: {length: 5}
  abilities:
    Early: {run: [{apply_effect: Log1}, end, {apply_effect: Log2}]}
    Listener: {run: [{wait_event: {tag: Event.Go, on_event: [{wait: 1}]}}]}
    Idle: {stay_active: true}
    Blocked: {tags: [Ability.Blocked]}
    Busy:
      owned_tags: [State.Busy]
      blocks: [Ability.Blocked]
      cancel_if: {any: [State.Stunned]}
      run:
        - apply_effect: {effect: Guard, while_active: true}
        - repeat: {every: 1, do: [{apply_effect: Tally}]}
        - play_montage: {montage: Pose, on_cancelled: [{apply_effect: Log1}]}
        - wait_event: {tag: Event.End, on_event: [end]}
        - wait_event: {tag: Event.Cancel, on_event: [cancel]}
      on_end: [{apply_effect: Log2}]
    Shelter:
      containers:
        Container.Guard: {targeting: {kind: sphere, radius: 500}, effects: [Guard]}
      run: [{apply_container: {tag: Container.Guard, while_active: true}}, {wait: 1}]
    Dash: {run: [{root_motion: {direction: forward, distance: 1000, duration: 1}}]}
    Restart: {retrigger: true, run: [{apply_effect: Log1}, {wait: 1}, {apply_effect: Tally}], on_end: [{apply_effect: Log2}]}
    Parallel:
      instancing: per_execution
      owned_tags: [State.Busy]
      run: [{set: {started: source.Log}}, {wait: 1}, {if: {when: started == 0, then: [{apply_effect: Tally}]}}]
    Locked: {security: server_only, stay_active: true, triggers: [{event: Event.Start}]}
    ServerStarts: {security: server_only_execution, stay_active: true, triggers: [{event: Event.Start}]}
    ServerStops: {security: server_only_termination, stay_active: true}
    Reaction: {triggers: [{event: Event.React}], stay_active: true}
    BoundReaction: {triggers: [{event: Event.React}], stay_active: true}
  pawns:
    Dummy:
      attribute_sets: [Core]
      abilities:
        [Early, Listener, Idle, Blocked, Busy, Shelter, Dash, Restart, Parallel, ServerStarts, ServerStops, Reaction,
         {ability: Locked, input: Input.Locked}, {ability: BoundReaction, input: Input.React}]

scenarios:
  - name: B6 end stops the list
    actors: &one {a: {pawn: Dummy}}
    steps:
      - activate: {ability: Early}
      - expect: {attributes: {Log: 1}, inactive: [Early]}
  - name: B6 an ability lasts while a task or a step is left, or if it says so
    actors: *one
    steps:
      - activate: {ability: Listener}
      - activate: {ability: Idle}
      - wait: 1
      - send_event: {tag: Event.Go}
      - wait: 0.9
      - expect: {active: [Listener]}
      - wait: 0.1
      - expect: {inactive: [Listener], active: [Idle]}
  - name: B6 ending takes away tasks, tags, blocks and effects, and runs only on_end
    actors: *one
    steps:
      - activate: {ability: Busy}
      - expect: {tags: [State.Busy, State.Guarding]}
      - send_event: {tag: Event.End}
      - wait: 2
      - activate: {ability: Blocked}
      - expect: &clean {activation: ok, attributes: {Count: 1, Log: 2}, no_tags: [State], inactive: [Busy]}
  - name: B6 cancelling runs on_cancelled and then on_end
    actors: *one
    steps:
      - activate: {ability: Busy}
      - send_event: {tag: Event.Cancel}
      - wait: 2
      - activate: {ability: Blocked}
      - expect: {<<: *clean, attributes: {Count: 1, Log: 12}}
  - name: B6 cancel_if cancels when it comes to hold
    actors: *one
    steps:
      - activate: {ability: Busy}
      - add_tag: {tag: State.Stunned.Deeply}
      - expect: {attributes: {Log: 12}, inactive: [Busy]}
  - name: B6 a while_active effect leaves other actors too, and spares other instances
    actors: {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}}
    steps:
      - apply_effect: {effect: Guard, to: b}
      - activate: {ability: Shelter}
      - expect: {actor: b, stacks: {Guard: 2}}
      - wait: 1
      - expect: {actor: b, stacks: {Guard: 1}}
  - name: B6 root motion stops with its ability
    actors: *one
    steps:
      - activate: {ability: Dash}
      - wait: 0.5
      - cancel_ability: {ability: Dash}
      - wait: 1
      - expect: {position: [500, 0, 88]}
  - name: B7 a retrigger ends the old activation first
    actors: *one
    steps:
      - activate: {ability: Restart}
      - wait: 0.5
      - activate: {ability: Restart}
      - wait: 0.9
      - expect: {activation: ok, attributes: {Log: 121, Count: 0}}
      - wait: 0.1
      - expect: {attributes: {Log: 1212, Count: 1}}
  - name: B7 executions run side by side, each with its own variables
    actors: *one
    steps:
      - activate: {ability: Parallel}
      - wait: 0.5
      - apply_effect: {effect: Log1}
      - activate: {ability: Parallel}
      - wait: 0.5
      - expect: {activation: ok, attributes: {Count: 1}, active: [Parallel], tags: [State.Busy]}
      - wait: 0.5
      - expect: {attributes: {Count: 1}, inactive: [Parallel], no_tags: [State.Busy]}
  - name: B8 server_only refuses a client's request and press, and ignores its cancel
    actors: &client {a: {pawn: Dummy, control: client}}
    steps:
      - press: {input: Input.Locked}
      - expect: {activation: security, inactive: [Locked]}
      - activate: {ability: Locked}
      - expect: {activation: security}
      - send_event: {tag: Event.Start}
      - cancel_ability: {ability: Locked}
      - expect: {active: [Locked]}
  - name: B8 the other policies do one half each
    actors: *client
    steps:
      - activate: {ability: ServerStarts}
      - expect: {activation: security}
      - send_event: {tag: Event.Start}
      - activate: {ability: ServerStops}
      - expect: {active: [ServerStarts, ServerStops]}
      - cancel_ability: {ability: ServerStarts}
      - cancel_ability: {ability: ServerStops}
      - expect: {inactive: [ServerStarts], active: [ServerStops]}
  - name: B8 the server is not bound by the policy
    actors: *one
    steps:
      - activate: {ability: Locked}
      - expect: {active: [Locked]}
      - cancel_ability: {ability: Locked}
      - expect: {inactive: [Locked]}
  - name: B8 a triggered ability is the server's to start, unless an input is bound
    actors: *client
    steps:
      - activate: {ability: Reaction}
      - expect: {activation: security}
      - press: {input: Input.React}
      - expect: {activation: ok, active: [BoundReaction]}
      - send_event: {tag: Event.React}
      - cancel_ability: {ability: Reaction}
      - expect: {active: [Reaction]}
