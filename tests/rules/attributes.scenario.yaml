# Rules A1 to A7. A8 is a load error, and is in unscripted_test.cpp.
content:
  attribute_sets:
    Core:
      MaxHealth: 100
      MinHealth: 0
      Health: {default: 100, min: MinHealth, max: MaxHealth, tag_at_min: State.Dead, event_at_min: Event.Death}
      Shield: {default: 0, min: 0, max: 50}
      MaxMana: 100
      Mana: {default: 25, min: 0, max: MaxMana, scale_with_max: true}
      Power: 100
      Speed: {default: 100, min: 20, max: 200}
      Taken: 0
      Dealt: 0
      Kills: 0
      Damage: {meta: true, drains: [Shield, Health], event: Event.Damaged, source_event: Event.Dealt}
      Healing: {meta: true, fills: [Health, Shield], event: Event.Healed}
    Small: {Size: 1}
  effects:
    Add: {duration: infinite, modifiers: [{attribute: Power, magnitude: caller(Data.M)}]}
    Multiply: {duration: infinite, modifiers: [{attribute: Power, op: multiply, magnitude: caller(Data.M)}]}
    Divide: {duration: infinite, modifiers: [{attribute: Power, op: divide, magnitude: caller(Data.M)}]}
    Compound: {duration: infinite, modifiers: [{attribute: Power, op: multiply_compound, magnitude: caller(Data.M)}]}
    Final: {duration: infinite, modifiers: [{attribute: Power, op: add_final, magnitude: caller(Data.M)}]}
    Override: {duration: caller(Data.Seconds), modifiers: [{attribute: Power, op: override, magnitude: caller(Data.M)}]}
    Slow: {duration: caller(Data.Seconds), modifiers: [{attribute: Power, op: multiply, magnitude: caller(Data.M), group: Slows}]}
    Aura: {duration: infinite, modifiers: [{attribute: Power, magnitude: caller(Data.M), group: Auras}]}
    SpeedAura: {duration: infinite, modifiers: [{attribute: Speed, magnitude: 5, group: Auras}]}
    Haste: {duration: 1, modifiers: [{attribute: Speed, magnitude: caller(Data.M)}]}
    UpThenDown: {modifiers: [{attribute: Health, magnitude: 50}, {attribute: Health, magnitude: -30}]}
    Frail: {duration: 1, modifiers: [{attribute: MaxHealth, magnitude: -40}, {attribute: MaxMana, magnitude: -60}]}
    Hurt: {modifiers: [{attribute: Damage, magnitude: caller(Data.M)}]}
    Heal: {modifiers: [{attribute: Healing, magnitude: caller(Data.M)}]}
    NoteTaken: {modifiers: [{attribute: Taken, magnitude: caller(Data.M)}]}
    NoteDealt: {modifiers: [{attribute: Dealt, magnitude: caller(Data.M)}]}
    NoteKill: {modifiers: [{attribute: Kills, magnitude: 1}]}
    Nonsense:
      modifiers:
        - {attribute: Power, magnitude: sqrt(0 - target.Power)}
        - {attribute: Power, magnitude: 1 / target.Shield}
        - {attribute: Power, magnitude: 7}
    HeldNonsense: {duration: infinite, modifiers: [{attribute: Power, magnitude: 10 / target.Shield}]}
    Square: {modifiers: [{attribute: Power, op: multiply, magnitude: 1e30}]}
    CountIfFinite: {executions: [{when: target.Power - target.Power == 0, modifiers: [{attribute: Kills, magnitude: 1}]}]}
    Grow: {modifiers: [{attribute: Power, magnitude: 5}, {attribute: Size, magnitude: 2}]}
    HeldGrow: {duration: 1, modifiers: [{attribute: Power, magnitude: 5}, {attribute: Size, magnitude: 2}]}
    AddOne: {modifiers: [{attribute: Power, magnitude: 1}]}
  abilities:
    OnDamaged:
      triggers: [{event: Event.Damaged}, {event: Event.Healed}]
      run: [{apply_effect: {effect: NoteTaken, caller: {Data.M: event.magnitude}}}]
    OnDealt:
      triggers: [{event: Event.Dealt}]
      run: [{apply_effect: {effect: NoteDealt, caller: {Data.M: event.magnitude}}}]
    OnDeath:
      triggers: [{event: Event.Death}]
      run: [{apply_effect: {effect: NoteKill, to: instigator}}]
  pawns:
    Dummy: {attribute_sets: [Core], abilities: [OnDamaged, OnDealt, OnDeath]}
    Pebble: {attribute_sets: [Small]}
    Corpse: {attribute_sets: [Core], attributes: {Health: 0}}

scenarios:
  - name: A1 the current value follows a change of the base
    actors: &one {a: {pawn: Dummy}}
    steps:
      - apply_effect: {effect: Multiply, caller: {Data.M: 2}}
      - set_attribute: {attribute: Power, value: 30}
      - expect: {attributes: {Power: 60}, base: {Power: 30}}
      - remove_effect: {effect: Multiply}
      - expect: {attributes: {Power: 30}}
  - name: A1 whole numbers are counted past where a float stops
    actors: *one
    steps:
      - set_attribute: {attribute: Power, value: 16777216}
      - apply_effect: {effect: AddOne}
      - expect: {base: {Power: 16777217}}
  - name: A2 two halves make nothing
    actors: *one
    steps:
      - apply_effect: {effect: Multiply, caller: {Data.M: 0.5}}
      - apply_effect: {effect: Multiply, caller: {Data.M: 0.5}}
      - expect: {attributes: {Power: 0}}
  - name: A2 divisors add up
    actors: *one
    steps:
      - apply_effect: {effect: Divide, caller: {Data.M: 2}}
      - apply_effect: {effect: Divide, caller: {Data.M: 3}}
      - expect: {attributes: {Power: 25}}
  - name: A2 a divisor of zero counts as one
    actors: *one
    steps:
      - apply_effect: {effect: Divide, caller: {Data.M: 0.5}}
      - expect: {attributes: {Power: 200}}
      - apply_effect: {effect: Divide, caller: {Data.M: 0.5}}
      - expect: {attributes: {Power: 100}}
  - name: A2 compound multipliers multiply, after add and before add_final
    actors: *one
    steps:
      - apply_effect: {effect: Final, caller: {Data.M: 3}}
      - apply_effect: {effect: Final, caller: {Data.M: 4}}
      - apply_effect: {effect: Compound, caller: {Data.M: 0.5}}
      - apply_effect: {effect: Compound, caller: {Data.M: 0.5}}
      - apply_effect: {effect: Add, caller: {Data.M: 60}}
      - expect: {attributes: {Power: 47}}
  - name: A3 an override replaces even add_final, and the oldest wins over a longer one
    actors: *one
    steps:
      - apply_effect: {effect: Override, caller: {Data.M: 1, Data.Seconds: 1}}
      - apply_effect: {effect: Override, caller: {Data.M: 2, Data.Seconds: 3}}
      - apply_effect: {effect: Final, caller: {Data.M: 10}}
      - expect: {attributes: {Power: 1}, base: {Power: 100}}
      - wait: 1
      - apply_effect: {effect: Override, caller: {Data.M: 3, Data.Seconds: 5}}
      - expect: {attributes: {Power: 2}}
      - wait: 2
      - expect: {attributes: {Power: 3}}
  - name: A3 the strongest of a group counts, and then the next
    actors: *one
    steps:
      - apply_effect: {effect: Slow, caller: {Data.M: 0.8, Data.Seconds: 2}}
      - apply_effect: {effect: Slow, caller: {Data.M: 0.5, Data.Seconds: 1}}
      - apply_effect: {effect: Slow, caller: {Data.M: 1.3, Data.Seconds: 1}}
      - expect: {attributes: {Power: 50}}
      - wait: 1
      - expect: {attributes: {Power: 80}}
  - name: A3 a group spans neither other groups nor other attributes
    actors: *one
    steps:
      - apply_effect: {effect: Aura, caller: {Data.M: 10}}
      - apply_effect: {effect: Aura, caller: {Data.M: -30}}
      - apply_effect: {effect: SpeedAura}
      - apply_effect: {effect: Add, caller: {Data.M: 10}}
      - apply_effect: {effect: Slow, caller: {Data.M: 0.5, Data.Seconds: 1}}
      - expect: {attributes: {Power: 40, Speed: 105}}
  - name: A4 bounds clamp the base and the current value
    actors: *one
    steps:
      - apply_effect: {effect: Haste, caller: {Data.M: 500}}
      - expect: {attributes: {Speed: 200}, base: {Speed: 100}}
      - wait: 1
      - apply_effect: {effect: Haste, caller: {Data.M: -500}}
      - expect: {attributes: {Speed: 20}, base: {Speed: 100}}
      - set_attribute: {attribute: Speed, value: 900}
      - expect: {base: {Speed: 200}}
  - name: A4 the clamp follows each modifier
    actors: *one
    steps:
      - apply_effect: {effect: UpThenDown}
      - expect: {attributes: {Health: 70}}
  - name: A4 health lost to a falling maximum does not come back, but a share does
    actors: *one
    steps:
      - apply_effect: {effect: Frail}
      - expect: {attributes: {Health: 60, Mana: 10}, base: {Health: 60, Mana: 10}}
      - wait: 1
      - expect: {attributes: {MaxHealth: 100, Health: 60, Mana: 25}}
  - name: A4 a rising minimum lifts the value
    actors: *one
    steps:
      - set_attribute: {attribute: Health, value: 10}
      - set_attribute: {attribute: MinHealth, value: 30}
      - set_attribute: {attribute: MinHealth, value: 0}
      - expect: {attributes: {Health: 30}, base: {Health: 30}}
  - name: A5 a drain gives only what it has above its minimum, and both events say how much
    actors: &two {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}}
    steps:
      - set_attribute: {attribute: Shield, value: 20}
      - set_attribute: {attribute: MinHealth, value: 30}
      - apply_effect: {effect: Hurt, from: b, caller: {Data.M: 500}}
      - expect: {attributes: {Shield: 0, Health: 30, Damage: 0, Taken: 90, Dealt: 0}, base: {Damage: 0}}
      - expect: {actor: b, attributes: {Taken: 0, Dealt: 90}}
  - name: A5 fills take their share in order
    actors: *one
    steps:
      - set_attribute: {attribute: Health, value: 80}
      - apply_effect: {effect: Heal, caller: {Data.M: 30}}
      - expect: {attributes: {Health: 100, Shield: 10, Healing: 0, Taken: 30}}
      - apply_effect: {effect: Heal, caller: {Data.M: 500}}
      - expect: {attributes: {Shield: 50, Taken: 70}}
  - name: A5 a negative amount does nothing
    actors: *one
    steps:
      - set_attribute: {attribute: Health, value: 50}
      - apply_effect: {effect: Heal, caller: {Data.M: -30}}
      - apply_effect: {effect: Hurt, caller: {Data.M: -10}}
      - expect: {attributes: {Health: 50, Taken: 0, Dealt: 0}}
  - name: A6 the tag comes and goes, and the event is sent once for each arrival
    actors: *two
    steps:
      - apply_effect: {effect: Hurt, from: b, caller: {Data.M: 100}}
      - apply_effect: {effect: Hurt, from: b, caller: {Data.M: 100}}
      - expect: {tags: [State.Dead], attributes: {Kills: 0}}
      - expect: {actor: b, attributes: {Kills: 1}}
      - set_attribute: {attribute: Health, value: 1}
      - expect: {no_tags: [State.Dead]}
      - apply_effect: {effect: Hurt, from: b, caller: {Data.M: 1}}
      - expect: {actor: b, attributes: {Kills: 2}}
  - name: A6 the tag follows a minimum that moves
    actors: *one
    steps:
      - set_attribute: {attribute: MinHealth, value: 100}
      - expect: {tags: [State.Dead]}
      - set_attribute: {attribute: MinHealth, value: 0}
      - expect: {no_tags: [State.Dead]}
  - name: A6 a pawn that starts at the minimum holds the tag
    actors: {a: {pawn: Corpse}}
    steps:
      - expect: {tags: [State.Dead]}
  - name: A7 only the modifiers that are not finite are skipped
    actors: *one
    steps:
      - apply_effect: {effect: Nonsense}
      - expect: {attributes: {Power: 107}, faults: 2}
  - name: A7 a held modifier is skipped while it is not finite
    actors: *one
    steps:
      - apply_effect: {effect: HeldNonsense}
      - expect: {attributes: {Power: 100}}
      - set_attribute: {attribute: Shield, value: 2}
      - expect: {attributes: {Power: 105}}
      - set_attribute: {attribute: Shield, value: 0}
      - expect: {attributes: {Power: 100}}
  - name: A7 finite modifiers cannot overflow a value
    actors: *one
    steps:
      - apply_effect: {effect: Square}
      - apply_effect: {effect: Square}
      - apply_effect: {effect: Compound, caller: {Data.M: 1e30}}
      - apply_effect: {effect: CountIfFinite}
      - expect: {attributes: {Kills: 1}}
  - name: A7 a modifier of an attribute that the target lacks is skipped
    actors: {a: {pawn: Pebble}}
    steps:
      - apply_effect: {effect: Grow}
      - apply_effect: {effect: HeldGrow}
      - apply_effect: {effect: Hurt, caller: {Data.M: 5}}
      - expect: {attributes: {Size: 5}, base: {Size: 3}}
