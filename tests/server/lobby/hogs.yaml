# Pawns that ask a great deal of their worker, and one that asks nothing.
attribute_sets:
  Core:
    MaxHealth: 100
    Health: {default: 100, min: 0, max: MaxHealth}
    Mana: 0
    Power: 10
    Gold: {default: 0, persist: true}

effects:
  Regen: {duration: infinite, period: 0.001, modifiers: [{attribute: Mana, magnitude: 1}]}
  Insight: {duration: infinite, modifiers: [{attribute: Power, magnitude: target.Mana / 1000}]}
  # What a bound passes through counts, so this one is worked out at every period.
  Vigour: {duration: infinite, modifiers: [{attribute: MaxHealth, magnitude: target.Mana / 1000}]}
  Wages: {modifiers: [{attribute: Gold, magnitude: 1}]}

abilities:
  Regenerate:
    activate_on: grant
    stay_active: true
    run: [{repeat: {times: 400, do: [{apply_effect: Regen}]}}]
  Derive:
    activate_on: grant
    stay_active: true
    run: [{repeat: {times: 200, do: [{apply_effect: Regen}, {apply_effect: Insight}]}}]
  Grow:
    activate_on: grant
    stay_active: true
    run: [{repeat: {times: 120, do: [{apply_effect: Regen}, {apply_effect: Vigour}]}}]
  Toil:
    triggers: [{event: Event.Toil}]
    run:
      - repeat: {times: 1000, every: 0.001, do: [{repeat: {times: 9000, do: [{apply_effect: Wages}]}}]}
  Overwork:
    run: [{send_event: Event.Toil}]

pawns:
  Idler: {attribute_sets: [Core], abilities: [Toil, Overwork]}
  Regenerator: {attribute_sets: [Core], abilities: [Regenerate]}
  Deriver: {attribute_sets: [Core], abilities: [Derive]}
  Grower: {attribute_sets: [Core], abilities: [Grow]}

match: {pawn: Idler, max_players: 1}
