effects:
  Raise: {modifiers: [{attribute: Healing, magnitude: 50}]}
abilities:
  Resurrect:
    run:
      - wait_target_data:
          targeting: {kind: actor, range: 300, filter: {team: allies, tags: {all: [State.Dead]}}}
          on_valid: [{apply_effect: {effect: Raise, to: targets}}]
