# The pack on which the release wrote released_database.sql.
attribute_sets:
  Purse:
    Gold: {default: 50, persist: true}
    Luck: {default: 0, persist: true}

effects:
  Pay: {modifiers: [{attribute: Gold, magnitude: 1000}, {attribute: Luck, magnitude: 0.1}]}
  Sharpen: {modifiers: [{attribute: item.Edge, magnitude: 2}]}

abilities:
  Slash: {run: [end]}
  Shoot: {run: [end]}
  Blink: {run: [end]}
  Dash: {run: [end]}
  # Changes every part of a profile.
  Quest:
    triggers: [{event: Event.Quest}]
    cooldown: 86400
    run:
      - commit
      - apply_effect: Pay
      - apply_effect: Sharpen
      - give_item: Dagger
      - grant_ability: {ability: Dash, level: 2}
  Buy: {run: [{give_item: Dagger}]}

items:
  Sword: {abilities: [Slash], attributes: {Edge: {default: 7, persist: true}}}
  Dagger: {abilities: [Slash]}
  Bow: {abilities: [Shoot]}

pawns:
  Knight: {attribute_sets: [Purse], inventory: [Sword], abilities: [Quest, Buy]}
  Archer: {attribute_sets: [Purse], inventory: [Bow], abilities: [Buy]}

match: {pawn: Knight}
