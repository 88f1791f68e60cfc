# Death ends a life.
content:
  attribute_sets:
    Vitals:
      Health: {default: 100, min: 0, max: 100, tag_at_min: State.Dead, event_at_min: Event.Death}
      Damage: {meta: true, drains: [Health]}
      Healing: {meta: true, fills: [Health]}
      Stamina: {default: 10, min: 0, tag_at_min: State.Tired}
      Marks: 0
    Machine:
      Hull: {default: 100, min: 0, tag_at_min: State.Wrecked}
  effects:
    Hurt: {modifiers: [{attribute: Damage, magnitude: 10}]}
    Kill: {modifiers: [{attribute: Damage, magnitude: 999}]}
    Wreck: {modifiers: [{attribute: Hull, magnitude: -999}]}
    Mend: {modifiers: [{attribute: Hull, magnitude: 5}]}
    Mark: {modifiers: [{attribute: Marks, magnitude: 1}]}
    Heal: {modifiers: [{attribute: Healing, magnitude: 30}]}
    Bandage: {modifiers: [{attribute: Health, magnitude: 30}]}
    Regen: {duration: 5, period: 1, modifiers: [{attribute: Healing, magnitude: 1}]}
    Creep: {duration: 5, period: 1, modifiers: [{attribute: Health, op: override, magnitude: target.Health + 1}]}
    Tire: {modifiers: [{attribute: Stamina, magnitude: -10}]}
    Rest: {modifiers: [{attribute: Stamina, magnitude: 4}]}
    Restore: {modifiers: [{attribute: Health, op: override, magnitude: 40}]}
    Raise: {apply_if: {all: [State.Dead]}, modifiers: [{attribute: Healing, magnitude: 20}]}
  abilities:
    Rifle:
      run:
        - wait_target_data:
            targeting: {kind: line, range: 3000}
            on_valid: &hurt [{apply_effect: {effect: Hurt, to: targets}}]
    Railgun:
      run: [{wait_target_data: {targeting: {kind: line, range: 3000, max_hits: 2}, on_valid: *hurt}}]
    Buckshot:
      run:
        - wait_target_data:
            targeting: {kind: line, range: 3000, count: 4}
            on_valid: [{apply_effect: {effect: Kill, to: targets}}]
    Survey:
      containers:
        Use.Sphere: {targeting: {kind: sphere, radius: 300}, effects: [Mark]}
        Use.Cone: {targeting: {kind: cone, range: 300, angle: 90}, effects: [Mark]}
        Use.Box: {targeting: {kind: box, range: 300, half_extent: [9, 50, 50]}, effects: [Mark]}
        Use.Actor: {targeting: {kind: actor, range: 300}, effects: [Mark]}
        Use.All: {targeting: {kind: sphere, radius: 600, filter: {dead: true}}, effects: [Mark]}
      triggers: [{event: Use}]
      run: [apply_container]
    Bolt:
      containers: &shot {Shot: {effects: [Hurt, Mark]}}
      run: [&load {make_container_spec: {tag: Shot, as: shot}}, {spawn_projectile: {spec: shot, speed: 2000}}]
    Seeker:
      containers: *shot
      run: [*load, {spawn_projectile: {spec: shot, speed: 1000, homing: 720}}]
    Cloud:
      containers: *shot
      run: [*load, {spawn_area: {spec: shot, radius: 300}}]
    Doom:
      run:
        - wait_target_data:
            targeting: &nearby {kind: actor, range: 3000}
            on_valid: [{wait: 1}, {apply_effect: {effect: Hurt, to: targets}}]
    Curse:
      containers: {Curse: {targeting: *nearby, effects: [Hurt]}}
      run: [{make_container_spec: {tag: Curse, as: curse}}, {wait: 1}, {apply_container_spec: curse}]
    Grudge:
      triggers: [{event: Event.Insult}]
      run: [{wait: 1}, {apply_effect: {effect: Hurt, to: instigator}}]
    Resurrect:
      run:
        - wait_target_data:
            targeting: &corpse {kind: actor, range: 3000, filter: {tags: {all: [State.Dead]}}}
            on_valid: [{apply_effect: {effect: Heal, to: targets}}]
    Recall:
      run:
        - wait_target_data:
            targeting: *corpse
            on_valid: [{respawn: {to: targets}}, {apply_effect: {effect: Mark, to: targets}}]
    CheatDeath: {triggers: [{event: Event.Death}], run: [{apply_effect: Heal}]}
    Reborn: {triggers: [{event: Event.Death}], run: [{cue: Cue.Reborn}, respawn]}
  pawns:
    Hero:
      attribute_sets: [Vitals]
      abilities: [Rifle, Railgun, Buckshot, Survey, Bolt, Seeker, Cloud, Doom, Curse, Grudge, Resurrect, Recall]
    Quick: {attribute_sets: [Vitals], respawn: {when: {any: [State.Dead]}, after: 0.1}}
    Cat: {attribute_sets: [Vitals], abilities: [CheatDeath]}
    Phoenix: {attribute_sets: [Vitals], abilities: [Reborn]}
    Tank: {attribute_sets: [Machine], respawn: {when: {any: [State.Wrecked]}, after: 9}}
  levels:
    Field: {floor: true, spawns: [{at: [0, 1500, 88]}]}
    Clinic: {floor: true, areas: [{at: [900, 0, 88], radius: 50, effects: [Mark], respawn: 9}]}

scenarios:
  - name: L1 L2 L3 a tag that a pawn respawns for is death, and another minimum is not
    actors: {me: {pawn: Hero}, tank: {pawn: Tank, at: [200, 0, 88]}, foe: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - apply_effect: {effect: Wreck, to: tank}
      - apply_effect: {effect: Mend, to: tank}
      - expect: {actor: tank, attributes: {Hull: 0}}
      - apply_effect: {effect: Tire, to: foe}
      - activate: {ability: Rifle}
      - apply_effect: {effect: Rest, to: foe}
      - expect: {actor: foe, attributes: {Health: 90, Stamina: 4}}
  - name: L2 no kind of query finds a corpse, unless it asks
    actors: &row {me: {pawn: Hero}, corpse: {pawn: Hero, at: [200, 0, 88]}, foe: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - &kill {apply_effect: {effect: Kill, to: corpse}}
      - send_event: {tag: Use.Sphere}
      - send_event: {tag: Use.Cone}
      - send_event: {tag: Use.Box}
      - send_event: {tag: Use.Actor}
      - activate: {ability: Cloud}
      - wait: 0.1
      - expect: {actor: corpse, attributes: {Marks: 0}}
      - send_event: {tag: Use.All}
      - expect: {actor: corpse, attributes: {Marks: 1}}
      - expect: {actor: foe, attributes: {Marks: 1}}
  - name: L2 a corpse stops neither a trace nor a projectile
    actors: *row
    steps:
      - *kill
      - activate: {ability: Rifle}
      - activate: {ability: Bolt}
      - wait: 0.5
      - expect: {actor: foe, attributes: {Health: 80}}
  - name: L2 a corpse takes no pickup
    level: Clinic
    actors: *row
    steps:
      - *kill
      - teleport: {actor: corpse, at: [900, 0, 88]}
      - wait: 0.5
      - expect: {actor: corpse, attributes: {Marks: 0}}
      - teleport: {actor: foe, at: [900, 0, 88]}
      - wait: 0.5
      - expect: {actor: foe, attributes: {Marks: 1}}
  - name: L3 no heal raises the dead by accident
    actors: {me: {pawn: Hero}}
    steps:
      - apply_effect: {effect: Regen}
      - apply_effect: {effect: Creep}
      - apply_effect: {effect: Kill}
      - apply_effect: {effect: Heal}
      - apply_effect: {effect: Bandage}
      - wait: 1.5
      - expect: {tags: [State.Dead], attributes: {Health: 0}}
  - name: L3 an override, an effect for the dead and an ability for the dead each raise them
    actors: *row
    steps:
      - *kill
      - apply_effect: {effect: Restore, to: corpse}
      - expect: {actor: corpse, attributes: {Health: 40}}
      - *kill
      - apply_effect: {effect: Raise, to: corpse}
      - expect: {actor: corpse, attributes: {Health: 20}}
      - *kill
      - activate: {ability: Resurrect}
      - expect: {actor: corpse, no_tags: [State.Dead], attributes: {Health: 30}}
  - name: L3 an ability that a death triggers can undo it
    actors: {me: {pawn: Cat}}
    steps:
      - apply_effect: {effect: Kill}
      - expect: {no_tags: [State.Dead], attributes: {Health: 30}}
  - name: L4 stored targets, kept specs, events and homing all hold a living actor
    level: Field
    actors: &pair {me: {pawn: Hero}, foe: {pawn: Quick, at: [1000, 0, 88]}}
    steps:
      - activate: {ability: Doom}
      - activate: {ability: Curse}
      - activate: {ability: Seeker}
      - send_event: {tag: Event.Insult, from: foe}
      - teleport: {actor: foe, at: [0, 1500, 88]}
      - wait: 4
      - expect: {actor: foe, attributes: {Health: 60}}
  - name: L4 and none of them reaches its next life
    level: Field
    actors: *pair
    steps:
      - activate: {ability: Doom}
      - activate: {ability: Curse}
      - activate: {ability: Seeker}
      - send_event: {tag: Event.Insult, from: foe}
      - apply_effect: {effect: Kill, to: foe}
      - wait: 4
      - expect: {actor: foe, position: [0, 1500, 88], attributes: {Health: 100}}
  - name: L4 the rest of a blast does not land on the life that its first pellet began
    level: Field
    actors: {me: {pawn: Hero}, foe: {pawn: Phoenix, at: [1000, 0, 88]}}
    steps:
      - activate: {ability: Buckshot}
      - expect: {actor: foe, position: [0, 1500, 88], attributes: {Health: 100}, cues: {Cue.Reborn: 1}}
  - name: L4 the ability that respawns its target keeps it
    level: Field
    actors: *row
    steps:
      - *kill
      - activate: {ability: Recall}
      - expect: {actor: corpse, position: [0, 1500, 88], attributes: {Health: 100, Marks: 1}}
  - name: L4 a claim on a past life is refused
    level: Field
    actors: {me: {pawn: Hero, control: client}, foe: {pawn: Quick, at: [1000, 0, 88]}}
    steps:
      - wait: 1
      - apply_effect: {effect: Kill, to: foe}
      - wait: 0.2
      - activate: {ability: Rifle}
      - target_data: {ability: Rifle, hits: [foe], view_age: 0.25}
      - expect: {target_data: filtered}
      - expect: {actor: foe, attributes: {Health: 100}}
  - name: L4 a claim that names a corpse still counts for the living
    actors: {me: {pawn: Hero, control: client}, corpse: {pawn: Hero, at: [200, 0, 88]}, foe: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - *kill
      - activate: {ability: Railgun}
      - target_data: {ability: Railgun, hits: [corpse, foe]}
      - expect: {target_data: valid}
      - expect: {actor: foe, attributes: {Health: 90}}
