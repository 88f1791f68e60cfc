# Rules B12 and B13: where abilities come from, and what a respawn keeps.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, max: 100, tag_at_min: State.Dead}
      Gold: {default: 0, persist: true}
      Power: 10
      Count: 0
      Seen: 0
  effects:
    NoteLevel: {modifiers: [{attribute: Count, op: override, magnitude: level}]}
    NotePower: {modifiers: [{attribute: Seen, magnitude: source.Power}]}
    Lend: {duration: 1, grants: [{ability: Strike, level: 5, input: Input.Lent}]}
    Birthright: {duration: infinite, modifiers: [{attribute: Power, magnitude: 1}]}
    Heavy: {duration: infinite, modifiers: [{attribute: Power, magnitude: 100}]}
    Light: {duration: infinite, modifiers: [{attribute: Power, magnitude: 200}]}
    Buff: {duration: infinite, grants: [{ability: Pose}]}
    Oath: {duration: 5, survives_respawn: true}
  montages:
    Stand: {length: 9}
  abilities:
    Strike: {run: [{apply_effect: NoteLevel}]}
    Pose: {run: [{play_montage: {montage: Stand, on_cancelled: [{apply_effect: NoteLevel}]}}]}
    Cleave: {}
    Snipe: {}
    Idle: {stay_active: true}
    Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
    Passive: {activate_on: grant, stay_active: true, run: [{apply_effect: NotePower}]}
  ability_sets:
    Basics: {abilities: [{ability: Strike, level: 2}, Swap], effects: [Birthright]}
    AxeKit: {abilities: [Cleave, {ability: Strike, level: 3}], effects: [Heavy]}
  items:
    Axe: {ability_sets: [AxeKit]}
    Bow: {abilities: [Snipe], effects: [Light]}
  pawns:
    Hero:
      attribute_sets: [Core]
      attributes: {Power: 20}
      ability_sets: [Basics]
      abilities: [Passive]
      inventory: [Axe, Bow]
      respawn: {when: {any: [State.Dead]}, after: 1}

scenarios:
  - name: B12 revoking cancels first
    actors: &one {a: {pawn: Hero}}
    steps:
      - grant: {ability: Pose, level: 7}
      - activate: {ability: Pose}
      - revoke: {ability: Pose}
      - expect: {attributes: {Count: 7}, inactive: [Pose], not_granted: [Pose]}
  - name: B12 revoking a stored grant leaves what the pawn and the item gave
    actors: *one
    steps:
      - revoke: {ability: Swap}
      - revoke: {ability: Cleave}
      - expect: {granted: [Swap, Cleave]}
  - name: B12 the highest level counts, and each source takes back its own
    actors: *one
    steps:
      - grant: {ability: Strike, level: 4}
      - apply_effect: {effect: Lend}
      - press: {input: Input.Lent}
      - release: {input: Input.Lent}
      - expect: {attributes: {Count: 5}}
      - wait: 1
      - press: {input: Input.Lent}
      - expect: {attributes: {Count: 5}}
      - activate: {ability: Strike}
      - expect: {attributes: {Count: 4}}
      - revoke: {ability: Strike}
      - activate: {ability: Strike}
      - expect: {attributes: {Count: 3}}
      - activate: {ability: Swap}
      - activate: {ability: Strike}
      - expect: {attributes: {Count: 2, Power: 221}, not_granted: [Cleave]}
  - name: B12 an activation outlives one of two sources
    actors: *one
    steps:
      - grant: {ability: Pose}
      - apply_effect: {effect: Buff}
      - activate: {ability: Pose}
      - remove_effect: {effect: Buff}
      - expect: {active: [Pose]}
  - name: B13 a respawn cancels, removes and resets, and keeps what is marked
    actors: *one
    steps:
      - grant: {ability: Idle}
      - activate: {ability: Idle}
      - apply_effect: {effect: Buff}
      - apply_effect: {effect: Oath}
      - set_attribute: {attribute: Gold, value: 30}
      - set_attribute: {attribute: Power, value: 50}
      - teleport: {at: [500, 0, 88]}
      - set_attribute: {attribute: Health, value: 0}
      - wait: 0.9
      - expect: {tags: [State.Dead], active: [Idle]}
      - wait: 0.1
      - expect:
          no_tags: [State.Dead]
          inactive: [Idle]
          granted: [Idle, Cleave]
          not_granted: [Pose]
          stacks: {Buff: 0, Oath: 1, Birthright: 1, Heavy: 1}
          base: {Health: 100, Gold: 30, Power: 20}
          position: [0, 0, 88]
      - wait: 4
      - expect: {stacks: {Oath: 0}}
  - name: B13 passives restart once, after the effects of the pawn and its equipped item
    actors: *one
    steps:
      - activate: {ability: Swap}
      - set_attribute: {attribute: Health, value: 0}
      - wait: 1
      - expect: {equipped: 1, active: [Passive], attributes: {Seen: 221}, stacks: {Heavy: 0, Light: 1}}
  - name: B13 an actor that is revived in time does not respawn
    actors: *one
    steps:
      - set_attribute: {attribute: Health, value: 0}
      - wait: 0.5
      - set_attribute: {attribute: Health, value: 40}
      - wait: 1
      - expect: {attributes: {Health: 40}}
