# Rules M1 to M3. Log gains a digit per write.
content:
  attribute_sets:
    Core: {Log: 0, Heard: 0, Speed: 2}
  effects:
    Write: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + level}]}
    Hear: {modifiers: [{attribute: Heard, magnitude: 1}]}
  montages:
    Swing:
      length: 2
      blend_out: 0.4
      notifies: [{at: 0.4, event: Event.Step}, {at: 0.8, event: Event.Hit.Left}, {at: 1.8, event: Event.Hit.Right}]
    Edges: {length: 1, notifies: [{at: 0, event: Event.Hit.Left}, {at: 1, event: Event.Hit.Right}]}
    Flinch: {length: 0.5}
    Draw:
      length: 3
      sections: {Start: 0, Hold: {at: 1, next: Hold}, Loose: 2}
      notifies: [{at: 0.5, event: Event.Step}, {at: 1.5, event: Event.Hit.Left}, {at: 2.5, event: Event.Hit.Right}]
  abilities:
    Plain:
      run:
        - play_montage: &pins
            montage: Swing
            on_event: [{apply_effect: {effect: Write, level: 1}}]
            on_blend_out: [{apply_effect: {effect: Write, level: 2}}]
            on_completed: [{apply_effect: {effect: Write, level: 3}}]
            on_interrupted: [{apply_effect: {effect: Write, level: 4}}]
            on_cancelled: [{apply_effect: {effect: Write, level: 5}}]
        - wait: 9
    Brief: {run: [{play_montage: *pins}, {wait: 0.5}, end]}
    Fast: {run: [{play_montage: {<<: *pins, rate: source.Speed}}]}
    Choosy: {run: [{play_montage: {<<: *pins, events: [Event.Hit]}}]}
    AtTheEdges: {run: [{play_montage: {<<: *pins, montage: Edges}}]}
    FromLoose: {run: [{play_montage: {<<: *pins, montage: Draw, section: Loose}}]}
    Bow:
      run:
        - play_montage: {<<: *pins, montage: Draw}
        - wait_input_release: {on_release: [{jump_to_section: Loose}]}
    Flinch: {run: [{play_montage: Flinch}]}
    Bystander: {triggers: [{event: Event}], run: [{apply_effect: Hear}]}
  pawns:
    Dummy:
      attribute_sets: [Core]
      abilities: [Plain, Brief, Fast, Choosy, AtTheEdges, FromLoose, Flinch, Bystander, {ability: Bow, input: Input.Bow}]

scenarios:
  - name: M1 a rate divides every time
    actors: &one {a: {pawn: Dummy}}
    steps:
      - activate: {ability: Fast}
      - wait: 0.4
      - expect: {attributes: {Log: 11}}
      - wait: 0.3
      - expect: {attributes: {Log: 11}}
      - wait: 0.1
      - expect: {attributes: {Log: 112}}
      - wait: 0.2
      - expect: {attributes: {Log: 11213}, inactive: [Fast]}
  - name: M1 a montage may start at a section
    actors: *one
    steps:
      - activate: {ability: FromLoose}
      - wait: 1
      - expect: {attributes: {Log: 123}, inactive: [FromLoose]}
  - name: M1 a section loops until the ability jumps out of it
    actors: *one
    steps:
      - press: {input: Input.Bow}
      - wait: 3.6
      - expect: {attributes: {Log: 1111}, active: [Bow]}
      - release: {input: Input.Bow}
      - wait: 1
      - expect: {attributes: {Log: 1111123}, inactive: [Bow]}
  - name: M2 the owner gets every notify, and the task those that it names
    actors: *one
    steps:
      - activate: {ability: Choosy}
      - wait: 2
      - expect: {attributes: {Log: 1213, Heard: 3}}
  - name: M2 the task also hears events that are not notifies
    actors: *one
    steps:
      - activate: {ability: Choosy}
      - send_event: {tag: Event.Hit}
      - expect: {attributes: {Log: 1}}
  - name: M2 notifies at the very start and end both fire
    actors: *one
    steps:
      - activate: {ability: AtTheEdges}
      - expect: {attributes: {Log: 1}}
      - wait: 1
      - expect: {attributes: {Heard: 2}, inactive: [AtTheEdges]}
  - name: M3 a new montage interrupts the old, whose ability may go on
    actors: *one
    steps:
      - activate: {ability: Plain}
      - wait: 0.5
      - activate: {ability: Flinch}
      - wait: 2
      - expect: {attributes: {Log: 14, Heard: 1}, active: [Plain]}
      - cancel_ability: {ability: Plain}
      - expect: {attributes: {Log: 14}}
  - name: M3 cancelling runs only on_cancelled
    actors: *one
    steps:
      - activate: {ability: Plain}
      - cancel_ability: {ability: Plain}
      - wait: 2
      - expect: {attributes: {Log: 5, Heard: 0}}
  - name: M3 when the ability ends, the montage just stops
    actors: *one
    steps:
      - activate: {ability: Brief}
      - wait: 2
      - activate: {ability: Flinch}
      - expect: {attributes: {Log: 1, Heard: 1}, inactive: [Brief]}
