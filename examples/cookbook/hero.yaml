attribute_sets:
  Vitals:
    Health: {default: 100, min: 0, max: 100, tag_at_min: State.Dead, event_at_min: Event.Death}
    MaxShield: 0
    Shield: {default: 0, min: 0, max: MaxShield}
    Mana: {default: 100, min: 0, max: 100}
    MoveSpeed: 600
    Armour: 0
    Gold: {default: 0, keep: profile}
    Damage: {meta: true, drains: [Shield, Health], event: Event.Damage.Taken, source_event: Event.Damage.Dealt}
    Healing: {meta: true, fills: [Health]}
effects:
  Strike: {modifiers: [{attribute: Damage, magnitude: 20 * 100 / (100 + target.Armour)}]}
abilities:
  Shoot:
    run:
      - wait_target_data:
          targeting: {kind: line, range: 3000, filter: {team: enemies}}
          on_valid: [{apply_effect: {effect: Strike, to: targets}}]
  Hex:
    run:
      - wait_target_data:
          targeting: {kind: actor, range: 3000, filter: {team: enemies}}
          on_valid: [{apply_effect: {effect: Strike, to: targets}}]
pawns:
  Hero: {attribute_sets: [Vitals]}
