effects:
  Plate: {duration: infinite, stacking: {by: target, limit: 4}, modifiers: [{attribute: Armour, magnitude: 25}]}
abilities:
  GrowPlates:
    activate_on: grant
    run:
      - repeat: {every: 2, do: [{apply_effect: Plate}]}
      - wait_event: {tag: Event.Damage.Taken, once: false, on_event: [{remove_effect: {effect: Plate, stacks: 1}}]}
