# Ghouls hunt in packs. The Lich goes for whoever has threatened it most, and has three phases.

pawns:
  Monster:
    attribute_sets: [Vitals]
    tags: [Monster]
    abilities: [Hunt, Maul]
  Ghoul:
    extends: Monster
    attributes: {MoveSpeed: 380}
    abilities: [Howl]
  Lich:
    extends: Monster
    tags: [Monster.Boss]
    attributes: {MaxHealth: 3000, Health: 3000, Power: 45, Armour: 20, MoveSpeed: 420}
    abilities: [Phases]
    movement: {radius: 50, half_height: 120, eye_height: 90}
  Door:
    tags: [Door]
    body: {box: [15, 200, 200], solid_if: {none: [Door.Open]}}

effects:
  Roused: {duration: 6, granted_tags: [State.Roused], stacking: {limit: 1}}
  Enraged:
    duration: infinite
    granted_tags: [State.Enraged]
    modifiers: [{attribute: Power, op: multiply, magnitude: 1.5}, {attribute: MoveSpeed, magnitude: 130}]
    cues: [Cue.Enraged]

step_lists:
  # The greatest threat in sight, and the nearest among equals.
  choose_victim:
    arguments: [within]
    run:
      - select:
          targeting: {kind: sphere, radius: $within, filter: {team: enemies, tags: {none: [Door]}}}
          order_by: -stacks_from(target, source, Threat)
          limit: 1

abilities:
  Hunt:
    activate_on: grant
    run:
      - repeat:
          every: 0.3
          do:
            - call: {list: choose_victim, with: {within: "if(has_tag(source, State.Roused), 2000, 800)"}}
            - face_target
            - move_to_target: 120

  Maul:
    activate_on: grant
    run:
      - repeat:
          every: 1
          do:
            - call: {list: choose_victim, with: {within: 180}}
            - apply_effect: {effect: Blow, to: targets}

  # Hurt one, and its whole pack looks further.
  Howl:
    triggers: [{event: Event.Damaged}]
    cooldown: 3
    run:
      - select: {targeting: {kind: sphere, radius: 700, filter: {self: true, team: allies}}}
      - apply_effect: {effect: Roused, to: targets}

  Phases:
    activate_on: grant
    owned_tags: [State.Roused]
    stay_active: true
    run:
      - wait_attribute:
          when: source.Health <= source.MaxHealth * 2 / 3
          on_true: [{repeat: {times: 3, every: 1, do: [{spawn_pawn: {pawn: Ghoul, place: Grave, outlives: true}}]}}]
      - wait_attribute:
          when: source.Health <= source.MaxHealth / 3
          on_true: [{apply_effect: Enraged}]
