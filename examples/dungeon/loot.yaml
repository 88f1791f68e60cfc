# Each piece of gear rolls its own affixes, which are stored with it.

items:
  Bow:
    slot: Weapon
    effects: [Keen]
    attributes:
      Might: {roll: "affix(3, 8)"}
      Haste: {roll: "if(random() < 0.3, affix(20, 40), 0)"}
  Jerkin:
    slot: Body
    effects: [Sturdy]
    attributes:
      Guard: {roll: "affix(10, 25)"}
  Feather: {stack: 3, carried: [Warded]}
  Potion: {stack: 5}

formulas:
  affix: {arguments: [low, high], value: round(level * (low + (high - low) * random()))}

effects:
  Keen:
    duration: infinite
    modifiers: [{attribute: Power, magnitude: item.Might}, {attribute: MoveSpeed, magnitude: item.Haste}]
  Sturdy: {duration: infinite, modifiers: [{attribute: Armour, magnitude: item.Guard}]}
  Warded: {duration: infinite, granted_tags: [State.Warded]}

loot_tables:
  Gear: [Bow, Jerkin]
  Remains:
    - {table: Gear, weight: 3}
    - {item: Potion, weight: 3, count: 1 + floor(2 * random())}
    - {item: Feather, weight: 1}
    - {weight: 3}
