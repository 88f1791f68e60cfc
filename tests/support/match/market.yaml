# Traders. Gold + 100 * Bought never changes in sum, and there are as many gems as were bought.
attribute_sets:
  Purse:
    Gold: {default: 1000, min: 0, persist: true}
    Bought: {default: 0, persist: true}
    Skill: {default: 0, persist: true}
  Stamina:
    Energy: 100
    Chips: {default: 0, keep: match}

effects:
  Receive: {modifiers: [{attribute: Gold, magnitude: 100}]}
  Lose: {modifiers: [{attribute: Gold, magnitude: -100}]}
  CountPurchase: {modifiers: [{attribute: Bought, magnitude: 1}]}
  CountSale: {modifiers: [{attribute: Bought, magnitude: -1}]}
  Learn: {modifiers: [{attribute: Skill, magnitude: 1}]}
  Stake: {modifiers: [{attribute: Chips, magnitude: 100}]}
  Rest: {modifiers: [{attribute: Energy, magnitude: 100}]}
  Tire: {modifiers: [{attribute: Energy, magnitude: -1}]}
  Instalments: {duration: 9.5, period: 1, modifiers: [{attribute: Gold, magnitude: 10}]}

abilities:
  Wave: {run: [end]}
  Practise: {run: [{apply_effect: Learn}]}
  Buy: {cost: {Gold: 100}, run: [commit, {give_item: Gem}, {apply_effect: CountPurchase}]}
  Sell:
    run:
      - if:
          when: item_count(Gem) > 0
          then: [{take_item: Gem}, {apply_effect: Receive}, {apply_effect: CountSale}]
  Pay:
    cost: {Gold: 100}
    run:
      - wait_target_data:
          targeting: &anybody {kind: actor, range: 10000}
          on_valid: [commit, {apply_effect: {effect: Receive, to: targets}}]
  PassGem:
    run:
      - wait_target_data:
          targeting: *anybody
          on_valid:
            - if:
                when: item_count(Gem) > 0
                then: [{take_item: Gem}, {give_item: {item: Gem, to: targets}}]
  Poke:
    run:
      - wait_target_data:
          targeting: *anybody
          on_valid: [{apply_effect: {effect: Tire, to: targets}}]
  Rob:
    run:
      - wait_target_data:
          targeting: *anybody
          on_valid: [{apply_effect: {effect: Lose, to: targets}}, {apply_effect: Receive}]
  # These pay now, and deliver in other ways.
  PayByEvent:
    cost: {Gold: 100}
    run:
      - wait_target_data:
          targeting: *anybody
          on_valid: [commit, {send_event: {tag: Event.Paid, to: targets}}]
  Collect: {triggers: [{event: Event.Paid}], run: [{apply_effect: Receive}]}
  PayInInstalments:
    cost: {Gold: 100}
    run:
      - wait_target_data:
          targeting: *anybody
          on_valid: [commit, {apply_effect: {effect: Instalments, to: targets}}]
  PayLater:
    cost: {Gold: 100}
    run:
      - wait_target_data:
          targeting: *anybody
          on_valid: [commit, {wait: 0.5}, {apply_effect: {effect: Receive, to: targets}}]
  BuyLater:
    cost: {Gold: 100}
    run: [commit, {wait: 0.5}, {give_item: Gem}, {apply_effect: CountPurchase}, {wait: 2}]
  # These buy what no profile holds.
  Invest:
    cost: {Gold: 100}
    run:
      - commit
      - apply_effect: Instalments
      - apply_effect: Stake
      - grant_ability: {ability: Haggle, keep: match}
  Haggle: {run: [end]}
  Feed:
    cost: {Gold: 100}
    run:
      - wait_target_data:
          targeting: *anybody
          on_valid: [commit, {apply_effect: {effect: Rest, to: targets}}]

items:
  Gem: {}

pawns:
  Trader:
    attribute_sets: [Purse, Stamina]
    abilities:
      [Wave, Practise, Buy, Sell, Pay, PassGem, Poke, Rob, PayByEvent, Collect, PayInInstalments,
       PayLater, BuyLater, Invest, Feed]
  Chest: {attribute_sets: [Purse, Stamina], attributes: {Gold: 0}}

levels:
  Square:
    floor: true
    spawns: [{at: [0, 0, 88]}, {at: [300, 0, 88]}, {at: [0, 300, 88]}]
    actors: [{pawn: Chest, at: [300, 300, 88]}]

match: {pawn: Trader, level: Square, max_players: 20}
