effects:
  Leech: {modifiers: [{attribute: Healing, magnitude: 0.25 * caller(Data.Damage)}]}
abilities:
  Lifesteal:
    triggers: [{event: Event.Damage.Dealt}]
    run: [{apply_effect: {effect: Leech, caller: {Data.Damage: event.magnitude}}}]
