# Naming, choosing and moving other actors, and the one rule for damage (rules A11, D10 and W7).
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
      Armour: 0
      Power: 10
      Note: 0
      Damage:
        meta: true
        drains: [Health]
        event: Event.Hurt
        incoming: "if(effect_has_tag(Damage.True), amount, amount - target.Armour)"
  effects:
    Hit: {modifiers: [{attribute: Damage, magnitude: source.Power}]}
    Pierce: {extends: Hit, tags: [Damage.True]}
    Noted: {modifiers: [{attribute: Note, op: override, magnitude: caller(Data.Value)}]}
    Mark: {duration: 9, stacking: {by: source}}
  step_lists:
    note: {arguments: {value: null, who: self}, run: [{apply_effect: {effect: Noted, to: $who, caller: {Data.Value: $value}}}]}
  abilities:
    Feel: {triggers: [{event: Event.Hurt}], run: [{call: {list: note, with: {value: event.magnitude}}}]}
    Rank:
      run:
        - select: {from: enemies, where: target.Health < 100, order_by: -target.Health, limit: 2}
        - for_each: [{set: {place: place + 1}}, {call: {list: note, with: {value: place, who: targets}}}]
        - call: {list: note, with: {value: target_count}}
    Marks: {run: [{select: enemies}, {call: {list: note, with: {value: "stacks_from(source, target, Mark)"}}}]}
    Summon: {run: [{spawn_pawn: Imp}, {spawn_pawn: {pawn: Totem, outlives: true}}]}
    Report: {activate_on: grant, run: [{call: {list: note, with: {value: summoner.Power + 1, who: summoner}}}]}
    Dismiss: {run: [{despawn: {to: summons}}]}
    Hook: {run: [{select: enemies}, {pull: 1000}]}
    Banish: {run: [{teleport: {to: enemies, place: Cell}}]}
    Anchor: {run: [{remember_place: Cell}]}
    Measure: {run: [{call: {list: note, with: {value: "distance_to(source, Cell)"}}}]}
  pawns:
    Hero: {attribute_sets: [Core], abilities: [Feel, Rank, Marks, Summon, Dismiss, Hook, Banish, Anchor, Measure]}
    Imp: {abilities: [Report]}
    Totem: {}
  levels:
    Yard: {floor: true, boxes: [{center: [500, 0, 200], half_extent: [10, 300, 200]}], places: {Cell: [0, 900, 0]}}
scenarios:
  - name: A11 incoming decides what moves, and what the event tells
    actors: &two {ann: {team: 1}, bob: {team: 2, at: [1000, 0, 88]}}
    steps:
      - set_attribute: {attribute: Armour, value: 4}
      - apply_effect: {effect: Hit, from: bob}
      - expect: {attributes: {Health: 94, Note: 6}}
      - apply_effect: {effect: Pierce, from: bob}
      - expect: {attributes: {Health: 84, Note: 10}}
  - name: A11 less than nothing is nothing, and does not heal
    actors: *two
    steps:
      - set_attribute: {attribute: Armour, value: 50}
      - apply_effect: {effect: Hit, from: bob}
      - expect: {attributes: {Health: 100}, faults: 0}
  - name: D10 select filters, orders and limits, and for_each goes in that order
    actors: {ann: {team: 1}, a: {team: 2}, b: {team: 2}, c: {team: 2}, d: {team: 2}, dead: {team: 2}}
    steps:
      - set_attribute: {actor: a, attribute: Health, value: 10}
      - set_attribute: {actor: b, attribute: Health, value: 50}
      - set_attribute: {actor: d, attribute: Health, value: 90}
      - set_attribute: {actor: dead, attribute: Health, value: 0}
      - activate: {ability: Rank}
      - expect: {attributes: {Note: 2}}
      - expect: {actor: d, attributes: {Note: 1}}
      - expect: {actor: b, attributes: {Note: 2}}
      - expect: {actor: a, attributes: {Note: 0}}
      - expect: {actor: c, attributes: {Note: 0}}
  - name: stacks are counted for one source
    actors: *two
    steps:
      - apply_effect: {effect: Mark, to: bob, from: ann}
      - apply_effect: {effect: Mark, to: bob, from: ann}
      - apply_effect: {effect: Mark, to: bob}
      - activate: {ability: Marks}
      - expect: {attributes: {Note: 2}}
  - name: a summon reads and pays its summoner, who can dismiss it
    actors: *two
    steps:
      - activate: {ability: Summon}
      - expect: {attributes: {Note: 11}, summons: {Imp: 1, Totem: 1}}
      - activate: {ability: Dismiss}
      - expect: {pawns: {Imp: 0, Totem: 0}}
  - name: a summon goes with its summoner unless it outlives it
    actors: *two
    steps:
      - activate: {actor: bob, ability: Summon}
      - despawn: {actor: bob}
      - expect: {pawns: {Imp: 0, Totem: 1}}
  - name: W7 a pull takes its time
    actors: *two
    steps:
      - activate: {ability: Hook}
      - wait: 0.5
      - expect: {actor: bob, position: [500, 0, 88]}
      - wait: 1
      - expect: {actor: bob, position: [100, 0, 88]}
  - name: W7 a wall stops a pull, and not a teleport
    level: Yard
    actors: *two
    steps:
      - activate: {ability: Hook}
      - wait: 1
      - expect: {actor: bob, position: [544, 0, 88]}
      - activate: {ability: Banish}
      - expect: {actor: bob, position: [0, 900, 88]}
  - name: W7 a remembered place comes before the level's of that name
    level: Yard
    actors: *two
    steps:
      - activate: {ability: Measure}
      - expect: {attributes: {Note: {at_least: 899, at_most: 901}}}
      - activate: {ability: Anchor}
      - teleport: {at: [-800, 0, 88]}
      - activate: {ability: Banish}
      - expect: {actor: bob, position: [0, 0, 88]}
