# A pack with something of each lifetime, and ways in which it might be lost.
attribute_sets:
  Core:
    Health: {default: 100, min: 0, tag_at_min: State.Dead}
    MaxGold: 100
    Gold: {default: 0, min: 0, max: MaxGold, keep: profile}
    Rank: {default: 50, keep: profile}
    Gems: {default: 0, keep: profile}
    Souls: {default: 0, keep: match}

effects:
  Doom: {modifiers: [{attribute: Health, magnitude: -1000}]}
  Fortune: {modifiers: [{attribute: Gold, magnitude: 1000}]}
  Gem: {modifiers: [{attribute: Gems, magnitude: 1}]}
  Soul: {modifiers: [{attribute: Souls, magnitude: 1}]}
  Roomy: {duration: infinite, modifiers: [{attribute: MaxGold, magnitude: 900}]}
  Halved: {duration: infinite, modifiers: [{attribute: MaxGold, op: multiply, magnitude: 0.5}]}

abilities:
  Purse:
    activate_on: grant
    stay_active: true
    cancel_if: {any: [State.Dead]}
    run: [{apply_effect: {effect: Roomy, while_active: true}}]
  Earn: {run: [{apply_effect: Fortune}]}
  Halve: {run: [{apply_effect: Halved}]}
  Mend: {run: [{remove_effect: Halved}]}
  Die: {run: [{apply_effect: Doom}]}
  Rise: {run: [respawn]}
  Daily: {cooldown: 86400, run: [{apply_effect: Gem}]}
  Loot: {run: [{apply_effect: Soul}, {give_item: Bow}, {grant_ability: {ability: Dash, keep: match}}]}
  Dash: {run: [end]}
  Blink: {run: [end]}

items:
  Axe: {attributes: {Edge: {default: 70, keep: profile}}}
  Bow: {}

ability_sets:
  All: {abilities: [Purse, Earn, Halve, Mend, Die, Rise, Daily, Loot]}

pawns:
  Settler: {attribute_sets: [Core], ability_sets: [All], inventory: [Axe]}
  Champion: {attribute_sets: [Core], ability_sets: [All], inventory: {items: [Axe], keep: match}}
