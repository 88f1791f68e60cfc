effects:
  Prick: {tags: [Damage.Reflected], modifiers: [{attribute: Damage, magnitude: 0.5 * caller(Data.Damage)}]}
abilities:
  Thorns:
    triggers: [{event: Event.Damage.Taken, source_tags: {none: [Damage.Reflected]}}]
    run: [{apply_effect: {effect: Prick, to: instigator, caller: {Data.Damage: event.magnitude}}}]
