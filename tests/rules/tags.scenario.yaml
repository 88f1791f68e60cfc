# Rules G1 to G3.
content:
  attribute_sets:
    Core: {Count: 0}
  effects:
    Stun: {duration: 1, granted_tags: [State.Debuff.Stun]}
    IfAll: {apply_if: {all: [A, B]}, modifiers: &count [{attribute: Count, magnitude: 1}]}
    IfAny: {apply_if: {any: [A, B]}, modifiers: *count}
    IfNone: {apply_if: {none: [A, B]}, modifiers: *count}
    IfEveryPart: {apply_if: {all: [A], any: [B, C], none: [D]}, modifiers: *count}
    IfNested: {apply_if: {any: [{all: [A, B]}, C], none: [{all: [C, D]}]}, modifiers: *count}
  abilities:
    Daze: {owned_tags: [State.Debuff.Stun], stay_active: true}
  pawns:
    Dummy: {attribute_sets: [Core], abilities: [Daze]}

scenarios:
  - name: G1 case does not matter
    actors: &one {a: {pawn: Dummy}}
    steps:
      - add_tag: {tag: STATE.debuff.STUN}
      - expect: {tags: [State.Debuff.Stun]}
      - remove_tag: {tag: state.DEBUFF.stun}
      - expect: {no_tags: [State]}
  - name: G1 a tag matches its parents but not a part of a word
    actors: *one
    steps:
      - add_tag: {tag: State.Debuff.Stun}
      - expect: {tags: [State.Debuff, State], no_tags: [State.De, Debuff, State.Debuff.Stun.Long]}
  - name: G1 a parent does not match its children
    actors: *one
    steps:
      - add_tag: {tag: State}
      - expect: {tags: [State], no_tags: [State.Debuff]}
  - name: G2 loose tags are counted
    actors: *one
    steps:
      - add_tag: {tag: A}
      - add_tag: {tag: A}
      - remove_tag: {tag: A}
      - expect: {tags: [A]}
      - remove_tag: {tag: A}
      - expect: {no_tags: [A]}
  - name: G2 a count never goes below zero
    actors: *one
    steps:
      - remove_tag: {tag: A}
      - add_tag: {tag: A}
      - expect: {tags: [A]}
  - name: G2 a parent stays while any child does
    actors: *one
    steps:
      - add_tag: {tag: State.Wet}
      - add_tag: {tag: State.Cold}
      - remove_tag: {tag: State.Wet}
      - remove_tag: {tag: State}
      - expect: {tags: [State, State.Cold]}
  - name: G2 removing a loose tag leaves the grants of effects and abilities
    actors: *one
    steps:
      - apply_effect: {effect: Stun}
      - activate: {ability: Daze}
      - remove_tag: {tag: State.Debuff.Stun}
      - remove_tag: {tag: State.Debuff.Stun}
      - wait: 1
      - expect: {tags: [State.Debuff.Stun]}
      - cancel_ability: {ability: Daze}
      - expect: {no_tags: [State.Debuff.Stun]}
  - name: G3 all needs every tag
    actors: *one
    steps:
      - add_tag: {tag: A}
      - apply_effect: {effect: IfAll}
      - expect: {attributes: {Count: 0}}
      - add_tag: {tag: B.Child}
      - apply_effect: {effect: IfAll}
      - expect: {attributes: {Count: 1}}
  - name: G3 any needs one tag
    actors: *one
    steps:
      - apply_effect: {effect: IfAny}
      - expect: {attributes: {Count: 0}}
      - add_tag: {tag: B}
      - apply_effect: {effect: IfAny}
      - expect: {attributes: {Count: 1}}
  - name: G3 none fails on one tag
    actors: *one
    steps:
      - apply_effect: {effect: IfNone}
      - add_tag: {tag: B}
      - apply_effect: {effect: IfNone}
      - expect: {attributes: {Count: 1}}
  - name: G3 every part that is given must hold
    actors: *one
    steps:
      - add_tag: {tag: A}
      - apply_effect: {effect: IfEveryPart}
      - expect: {attributes: {Count: 0}}
      - add_tag: {tag: C}
      - apply_effect: {effect: IfEveryPart}
      - expect: {attributes: {Count: 1}}
      - add_tag: {tag: D}
      - apply_effect: {effect: IfEveryPart}
      - expect: {attributes: {Count: 1}}
  - name: G3 queries nest
    actors: *one
    steps:
      - add_tag: {tag: A}
      - apply_effect: {effect: IfNested}
      - expect: {attributes: {Count: 0}}
      - add_tag: {tag: B}
      - add_tag: {tag: D}
      - apply_effect: {effect: IfNested}
      - expect: {attributes: {Count: 1}}
      - add_tag: {tag: C}
      - apply_effect: {effect: IfNested}
      - expect: {attributes: {Count: 1}}
