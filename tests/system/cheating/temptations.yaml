# What a modified client would like to abuse. No ability says anything about security.
attribute_sets:
  Vitals:
    Health: {default: 100, min: 0, tag_at_min: State.Dead}
    Gold: {default: 0, persist: true}
    Wounds: 0
effects:
  Pay: {modifiers: [{attribute: Gold, magnitude: 100}]}
  Stun: {duration: 600, granted_tags: [Debuff.Stun]}
  Curse: {duration: 600, grants: [Cursed]}
  Poison: {duration: 600, period: 500, modifiers: [{attribute: Health, magnitude: -30}]}
  Execute: {modifiers: [{attribute: Health, magnitude: -1000}]}
  Pellet: {modifiers: [{attribute: Wounds, magnitude: 1}]}
abilities:
  Bonus: {activate_on: grant, run: [{apply_effect: Pay}]}
  Stunned: {triggers: [{tag_present: Debuff.Stun}], owned_tags: [State.Helpless], stay_active: true}
  Cursed: {activate_on: grant, owned_tags: [State.Cursed], stay_active: true}
  Die: {triggers: [{tag_added: State.Dead}], run: [{wait: 600}], on_end: [respawn]}
  Grenade: {cooldown: 55, run: [add_score]}
  Chest: {run: [{if: {when: random() < 0.3, then: [{apply_effect: Pay}]}}]}
  Shrug: {run: [{set: {spent: random()}}]}
  Rifle: {run: [{wait_target_data: {targeting: {kind: line, range: 2000}}}]}
  Shotgun:
    containers: {Container.Shot: {effects: [Pellet], per_hit: true}}
    run:
      - wait_target_data:
          targeting: {kind: line, range: 2000, count: 8, spread: 12}
          on_valid:
            - make_container_spec: {tag: Container.Shot, as: shot}
            - add_targets: shot
            - apply_container_spec: shot
pawns:
  Hero:
    attribute_sets: [Vitals]
    abilities: [Bonus, Stunned, Die, Grenade, Chest, Shrug, Rifle, Shotgun]
  Dummy: {attribute_sets: [Vitals]}
levels:
  Range: {floor: true, spawns: [{at: [0, 0, 88]}], actors: [{pawn: Dummy, at: [700, 0, 88]}]}
match: {pawn: Hero, teams: 2}
