# A wait_target_data with no on_valid holds its list.
content:
  attribute_sets: {Vitals: {Health: 100, Shots: 0, Failures: 0}}
  effects:
    Hurt: {modifiers: [{attribute: Health, magnitude: -10}]}
    Count: {modifiers: [{attribute: Shots, magnitude: 1}]}
    Fail: {modifiers: [{attribute: Failures, magnitude: 1}]}
  abilities:
    Shot:
      run:
        - &aim {wait_target_data: {targeting: {kind: line, range: 900}}}
        - &hurt {apply_effect: {effect: Hurt, to: targets}}
        - &count {apply_effect: Count}
    Acted: {run: [*count, *aim, *hurt, *count]}
    Branched: {run: [{if: {when: 1, then: [*aim]}}, *hurt]}
    Guarded:
      run:
        - wait_target_data: {targeting: {kind: line, range: 900}, on_cancelled: [{apply_effect: Fail}]}
        - *count
    Confirmed:
      run:
        - wait_target_data: {targeting: {kind: line, range: 900}, confirmation: user_confirmed}
        - *hurt
    Hasty:
      run:
        - wait_target_data: {targeting: {kind: line, range: 900}, on_valid: []}
        - *count
  pawns:
    Hero: {attribute_sets: [Vitals], abilities: [Shot, Acted, Branched, Guarded, Confirmed, Hasty]}
scenarios:
  - name: D3 the steps after the wait act on a client's data
    actors: &client {me: {control: client}, foe: {at: [500, 0, 88]}, far: {at: [5000, 0, 88]}}
    steps:
      - activate: {ability: Shot}
      - expect: {attributes: {Shots: 0}, active: [Shot]}
      - target_data: {ability: Shot, hits: [foe]}
      - expect: {attributes: {Shots: 1}, inactive: [Shot]}
      - expect: &hit {actor: foe, attributes: {Health: 90}}
  - name: D3 they act once, and at once, on the server's own
    actors: &server {me: {}, foe: {at: [500, 0, 88]}}
    steps:
      - activate: {ability: Shot}
      - expect: {attributes: {Shots: 1}, inactive: [Shot]}
      - expect: *hit
  - name: D3 a wait in a branch holds the list around it
    actors: *client
    steps:
      - activate: {ability: Branched}
      - target_data: {ability: Branched, hits: [foe]}
      - expect: *hit
  - name: D3 an empty on_valid lets the list go on
    actors: *client
    steps:
      - activate: {ability: Hasty}
      - expect: {attributes: {Shots: 1}, active: [Hasty]}
  - name: D4 the list waits for the confirmation
    actors: *server
    steps:
      - activate: {ability: Confirmed}
      - wait: 0.5
      - confirm: {}
      - expect: *hit
  - name: D6 after a miss the list goes on with no targets
    actors: *client
    steps:
      - activate: {ability: Acted}
      - target_data: {ability: Acted, hits: [far]}
      - expect: {attributes: {Shots: 2}, inactive: [Acted]}
      - expect: {actor: far, attributes: {Health: 100}}
  - name: D6 on_cancelled runs in place of the rest
    actors: *client
    steps:
      - activate: {ability: Guarded}
      - wait: 1
      - expect: {attributes: {Shots: 0, Failures: 1}, inactive: [Guarded]}
