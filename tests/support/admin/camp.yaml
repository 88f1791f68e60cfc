# A pack with something in every part of a profile.
attribute_sets:
  Vitals:
    Health: {default: 100, min: 0, event_at_min: Event.Death, tag_at_min: State.Dead}
    Gold: {default: 0, persist: true}
    Power: 10

effects:
  Pay: {modifiers: [{attribute: Gold, magnitude: "caller(Data.Amount, 10) * level"}]}
  Rage: {duration: 50, granted_tags: [State.Angry], modifiers: [{attribute: Power, magnitude: 5}]}
  Calm: {apply_if: {none: [State.Angry]}, modifiers: [{attribute: Health, magnitude: 1}]}
  Doom: {modifiers: [{attribute: Health, magnitude: -1000}]}

abilities:
  Wave: {run: [end]}
  Work: {run: [{apply_effect: Pay}]}
  Feast: {cooldown: 86400, run: [commit]}
  Forage: {run: [{give_item: Torch}]}
  Study: {run: [{grant_ability: Dash}]}
  Collect:
    triggers: [{event: Event.Reward}]
    run: [{apply_effect: {effect: Pay, caller: {Data.Amount: event.magnitude}}}]
  # No pawn has these.
  Blink: {run: [end]}
  Dash: {run: [end]}

items:
  Axe: {attributes: {Edge: {default: 7, persist: true}}}
  Torch: {}

pawns:
  Camper:
    attribute_sets: [Vitals]
    abilities: [{ability: Wave, input: Input.Special}, Work, Feast, Forage, Study, Collect]
    inventory: [Axe, null, null]
