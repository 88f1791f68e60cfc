# A pack that the page knows nothing of. Its ability stalls unless somebody makes target data.
attribute_sets:
  Vitals:
    Health: { default: 40, min: 0, max: 100 }
effects:
  Rested: { modifiers: [{ attribute: Health, magnitude: 60 }] }
abilities:
  Rest:
    run:
      - wait_target_data:
          targeting: { kind: line, range: 500 }
          on_valid: [{ apply_effect: Rested }]
pawns:
  Walker: { attribute_sets: [Vitals], abilities: [{ ability: Rest, input: Input.Rest }] }
