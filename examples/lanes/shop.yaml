# A shop at each spawn. Items work from any of the six slots, and add up.

items:
  Blade: {carried: [Sharp]}
  Mail: {carried: [Armoured]}
  Boots: {carried: [Swift]}
  Potion: {stack: 5}

effects:
  Sharp: {duration: infinite, modifiers: [{attribute: Power, magnitude: 15}]}
  Armoured: {duration: infinite, modifiers: [{attribute: Armour, magnitude: 25}]}
  # A group counts once, so a second pair does nothing.
  Swift: {duration: infinite, modifiers: [{attribute: MoveSpeed, magnitude: 80, group: Boots}]}

step_lists:
  sell_to_player:
    arguments: [item, price]
    run:
      - if: {when: source.Gold < $price, then: [cancel]}
      - give_item:
          item: $item
          on_given: [{apply_effect: {effect: Pay, caller: {Data.Amount: -$price}}}]

abilities:
  Shopping:
    extends: Action
    when: "if(team(source) == 1, distance_to(source, WestShop), distance_to(source, EastShop)) < 1200"

  Buy:
    extends: Shopping
    run:
      - wait_target_data: {targeting: {kind: enum, values: [Blade, Mail, Boots, Potion]}}
      - switch:
          Blade: [{call: {list: sell_to_player, with: {item: Blade, price: 250}}}]
          Mail: [{call: {list: sell_to_player, with: {item: Mail, price: 200}}}]
          Boots: [{call: {list: sell_to_player, with: {item: Boots, price: 150}}}]
          Potion: [{call: {list: sell_to_player, with: {item: Potion, price: 50}}}]

  Sell:
    extends: Shopping
    run:
      - wait_target_data: {targeting: {kind: struct, fields: {slot: {type: int, min: 0, max: 5}}}}
      - take_item: {slot: data.slot, count: 1, on_taken: [{apply_effect: {effect: Pay, caller: {Data.Amount: 25}}}]}
