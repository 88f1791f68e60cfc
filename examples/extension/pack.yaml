attribute_sets:
  Vitals:
    Health: {default: 100, min: 0, max: 100}
effects:
  Mend:
    modifiers: [{attribute: Health, magnitude: "40 * falloff(hit.distance, 200, 1000)"}]
  Poison: {duration: 10, tags: [Effect.Debuff]}
  Slow: {duration: 10, tags: [Effect.Debuff]}
abilities:
  Rescue:
    run:
      - wait_target_data:
          targeting: {kind: weakest, attribute: Health, range: 1000, filter: {team: allies}}
          on_valid:
            - apply_effect: {effect: Mend, to: targets}
            - dispel: {query: {any: [Effect.Debuff]}, to: targets}
pawns:
  Medic: {attribute_sets: [Vitals], abilities: [{ability: Rescue, input: Input.Rescue}]}
