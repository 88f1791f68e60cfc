# Things that an operator gives, and that players drop and pick up.
attribute_sets:
  Purse: {Gold: {default: 100, min: 0, keep: profile}, Health: 100}
items:
  Potion: {stack: 5}
  Ring: {attributes: {Shine: {roll: 1 + floor(1000000 * random())}}}
abilities:
  Drink: {run: [{take_item: {item: Potion, count: 5}}]}
  Drop: {run: [{drop_item: Ring}]}
  Take: {run: [{pick_up: 1000}]}
pawns:
  Hero: {attribute_sets: [Purse], abilities: [Drink, Drop, Take], inventory: {size: 2}}
