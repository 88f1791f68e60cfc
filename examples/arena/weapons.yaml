# Three weapons, each of which binds its own ability to Input.Attack while it is equipped.

items:
  Rifle: {abilities: [{ability: RifleShot, input: Input.Attack}]}
  Shotgun: {abilities: [{ability: ShotgunBlast, input: Input.Attack}]}
  Sword: {abilities: [{ability: SwordCombo, input: Input.Attack}], effects: [LightFooted]}

effects:
  Bullet:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: "if(hit_zone(Head), 15, 10)"}]
    cues: [Cue.Impact.Bullet]
  Pellet:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: "if(hit.distance < 500, 6, 3)"}]
  Slash:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: 20}]
    cues: [Cue.Impact.Blade]
  Finisher:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: 35}]
    cues: [Cue.Impact.Blade]
  LightFooted:
    duration: infinite
    modifiers: [{attribute: MoveSpeed, op: multiply, magnitude: 1.15}]

montages:
  Combo:
    length: 1.7
    blend_out: 0.1
    notifies:
      - {at: 0.2, event: Event.Montage.Hit.Slash}
      - {at: 0.5, event: Event.Montage.Chain}
      - {at: 0.7, event: Event.Montage.Hit.Slash}
      - {at: 1.0, event: Event.Montage.Chain}
      - {at: 1.3, event: Event.Montage.Hit.Finisher}

abilities:
  SwitchWeapon:
    cooldown: 0.4
    blocked_tags: &helpless [State.Dead, State.Stunned]
    cancels: [Ability.Attack]
    run:
      - wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}

  RifleShot:
    tags: [Ability.Attack]
    activate_on: held
    cooldown: 0.25
    blocked_tags: *helpless
    containers:
      Container.Shot: {effects: [Bullet]}
    run:
      - cue: Cue.Fire.Rifle
      - wait_target_data:
          targeting:
            kind: line
            range: 4000
            filter: &enemies {team: enemies}
          on_valid: &shoot
            - make_container_spec: {tag: Container.Shot, as: shot}
            - add_targets: shot
            - apply_container_spec: shot

  ShotgunBlast:
    tags: [Ability.Attack]
    activate_on: held
    cooldown: 0.9
    blocked_tags: *helpless
    containers:
      Container.Shot: {effects: [Pellet]}
    run:
      - cue: Cue.Fire.Shotgun
      - wait_target_data:
          targeting: {kind: line, range: 1500, count: 8, spread: 12, filter: *enemies}
          on_valid: *shoot

  # A press during a swing is remembered, and chains into the next one. The third swing stuns.
  SwordCombo:
    tags: [Ability.Attack]
    blocked_tags: *helpless
    cancel_if: {any: *helpless}
    containers:
      Event.Montage.Hit.Slash:
        targeting: {kind: box, range: 150, half_extent: [30, 70, 60], filter: *enemies}
        effects: [Slash]
      Event.Montage.Hit.Finisher:
        targeting: {kind: box, range: 190, half_extent: [30, 110, 60], filter: *enemies}
        effects: [Finisher, Stun]
    run:
      - &forget_press {set: {pressed: 0}}
      - &await_press {wait_input_press: {on_press: [{set: {pressed: 1}}]}}
      - wait_event:
          tag: Event.Montage.Chain
          once: false
          on_event:
            - if: {when: pressed, then: [*forget_press, *await_press], else: [end]}
      - play_montage:
          montage: Combo
          events: [Event.Montage.Hit]
          on_event: [apply_container]
          on_completed: [end]
          on_interrupted: [cancel]
