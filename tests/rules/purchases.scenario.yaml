# An ability that cannot give what it sells is refused before its cost and its cooldown.
content:
  attribute_sets:
    Stats: {Gold: {default: 100, min: 0}, Seen: 0, Rank: 1}
  montages:
    Hammer: {length: 1}
  effects:
    Notice: {modifiers: [{attribute: Seen, magnitude: 1}]}
    Poison: {duration: infinite}
    Blessing: {duration: infinite, granted_tags: [State.Blessed], apply_if: {none: [State.Blessed]}}
    Upgrade: {duration: infinite, stacking: {limit: 1, deny_overflow: true}}
  abilities:
    Spell: {}
    Ward: {}
    Fill: {run: [{repeat: {times: 64, do: [{give_item: Axe}]}}]}
    Drop: {run: [{take_item: Axe}]}
    Tidy: {triggers: [{event: Event.Tidy}], run: [{take_item: Axe}]}
    Buy: {cost: &coin {Gold: 1}, cooldown: 5, run: [{apply_effect: Notice}, {give_item: Gem}]}
    BuyTwo: {cost: *coin, run: [{give_item: Gem}, {give_item: Gem}]}
    BuyLater: {cost: *coin, cooldown: 5, run: [{wait: 1}, commit, {give_item: Gem}]}
    BuyFirst: {cost: *coin, run: [{give_item: Gem}, commit]}
    BuyLast: {cost: *coin, run: [{wait: 1}, {give_item: Gem}, commit]}
    BuyMany: {cost: *coin, run: [{repeat: {times: 3, do: [commit, {give_item: Gem}]}}]}
    Brew: {cost: *coin, run: [{wait: 1}, {give_item: Gem}]}
    Forge: {cost: *coin, run: [{play_montage: {montage: Hammer, on_completed: [{give_item: Gem}]}}]}
    Choose:
      cost: *coin
      run:
        - wait_target_data:
            targeting: {kind: enum, values: [Item, Favour]}
            on_valid: [commit, {switch: {Item: [{give_item: Gem}], Favour: [{apply_effect: Notice}]}}]
    Gift:
      cost: *coin
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 1000}
            on_valid: [commit, {give_item: {item: Gem, to: targets}}]
    GiftBlind:
      cost: *coin
      run:
        - wait_target_data: {targeting: {kind: sphere, radius: 1000}, on_valid: [{give_item: {item: Gem, to: targets}}]}
    Trade: {cost: *coin, run: [{take_item: Axe}, {give_item: Gem}]}
    TradeIfAble: {cost: *coin, run: [{if: {when: random() < 2, then: [{take_item: Axe}]}}, {give_item: Gem}]}
    AskForRoom: {cost: *coin, run: [{send_event: Event.Tidy}, {give_item: Gem}]}
    Gamble: {cost: *coin, run: [{if: {when: random() < 0.5, then: [{give_item: Gem}]}}]}
    BuyIfRanked: {cost: *coin, run: [{set: {rank: source.Rank}}, {if: {when: rank > 1, then: [{give_item: Gem}]}}]}
    Rearm: {cost: *coin, run: [{take_item: {slot: 0}}, {give_item: {item: Gem, slot: 0}}]}
    Sell: {run: [{take_item: Gem}, {apply_effect: Notice}]}
    Scrap: {cost: *coin, run: [{take_item: {slot: 3}}, {apply_effect: Notice}]}
    Find: {run: [{give_item: Gem}, {apply_effect: Notice}]}
    Train: {cost: *coin, run: [{level_ability: {ability: Spell, max: source.Rank}}]}
    Learn: {cost: *coin, run: [{grant_ability: Spell}]}
    LearnBoth: {cost: *coin, run: [{grant_ability: Spell}, {grant_ability: Ward}]}
    Sort: {cost: *coin, run: [{move_item: {from: 0, to: 1}}]}
    Swap: {cost: *coin, run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
    Leap: {cost: *coin, run: [jump]}
    Cure: {cost: *coin, run: [{remove_effect: Poison}]}
    CureAndHeal: {cost: *coin, run: [{remove_effect: Poison}, {apply_effect: Notice}]}
    Quick: {cost: *coin, cooldown: 5, run: [{change_time_left: {effect: Cooldown.Quick, add: -1}}]}
    Pray: {cost: *coin, run: [{apply_effect: Blessing}]}
    Improve: {cost: *coin, run: [{apply_effect: Upgrade}]}
  items: {Axe: {}, Gem: {}}
  pawns:
    Hero:
      attribute_sets: [Stats]
      abilities:
        [Fill, Drop, Buy, BuyTwo, BuyLater, BuyFirst, BuyLast, BuyMany, Brew, Forge, Choose, Gift, GiftBlind, Trade,
         TradeIfAble, AskForRoom, Gamble, BuyIfRanked, Rearm, Sell, Scrap, Find, Train, Learn, LearnBoth, Sort,
         Swap, Leap, Cure, CureAndHeal, Quick, Pray, Improve]
scenarios:
  - name: B15 a purchase into a full bag costs nothing, and works once there is room
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Buy}
      - expect: {activation: condition, attributes: {Gold: 100, Seen: 0}, cooldown: {Buy: 0}}
      - activate: {ability: Drop}
      - activate: {ability: Buy}
      - expect: {attributes: {Gold: 99}}
  - name: B15 two items need two slots
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Drop}
      - activate: {ability: BuyTwo}
      - expect: {activation: condition, attributes: {Gold: 100}}
  - name: B15 a commit step cancels unpaid when the bag has filled meanwhile
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: BuyLater}
      - activate: {ability: Fill}
      - wait: 1
      - expect: {attributes: {Gold: 100}, cooldown: {BuyLater: 0}, inactive: [BuyLater]}
  - name: B15 there is time to make room before a commit step
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: BuyLater}
      - activate: {ability: Drop}
      - wait: 1
      - expect: {attributes: {Gold: 99}}
  - name: B15 goods that come before the commit step are looked at too
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: BuyFirst}
      - expect: {activation: condition, attributes: {Gold: 100}}
  - name: B15 so are goods between a wait and the commit step
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: BuyLast}
      - activate: {ability: Fill}
      - wait: 1
      - expect: {attributes: {Gold: 100}, inactive: [BuyLast]}
  - name: B15 each round pays only while there is room
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Drop}
      - activate: {ability: Drop}
      - activate: {ability: BuyMany}
      - expect: {attributes: {Gold: 98}}
  - name: B15 goods that follow a wait or a montage are looked at
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Brew}
      - expect: {activation: condition, attributes: {Gold: 100}}
      - activate: {ability: Forge}
      - expect: {activation: condition, attributes: {Gold: 100}}
  - name: B15 a choice that is known is followed
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Choose}
      - expect: {attributes: {Gold: 100}}
      - activate: {ability: Drop}
      - activate: {ability: Choose}
      - expect: {attributes: {Gold: 99}}
  - name: B15 a condition that is known is followed
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: BuyIfRanked}
      - expect: {attributes: {Gold: 99}}
      - set_attribute: {attribute: Rank, value: 2}
      - activate: {ability: BuyIfRanked}
      - expect: {activation: condition, attributes: {Gold: 99}}
  - name: B15 a branch that may not be taken refuses nothing
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Gamble}
      - expect: {attributes: {Gold: 99}}
  - name: B15 a gift is judged by its recipient's bag
    actors: {me: {pawn: Hero}, friend: {pawn: Hero, at: [200, 0, 88]}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Gift}
      - expect: {attributes: {Gold: 99}}
      - activate: {actor: friend, ability: Fill}
      - activate: {ability: Gift}
      - expect: {attributes: {Gold: 99}}
  - name: B15 a recipient who is not known yet refuses nothing
    actors: {me: {pawn: Hero}, friend: {pawn: Hero, at: [200, 0, 88]}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: GiftBlind}
      - expect: {attributes: {Gold: 99}}
  - name: B15 an earlier step may make room
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Trade}
      - activate: {ability: TradeIfAble}
      - grant: {ability: Tidy}
      - activate: {ability: AskForRoom}
      - expect: {attributes: {Gold: 97}}
  - name: B15 an item that is not there cannot be handed over
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Trade}
      - expect: {activation: condition, attributes: {Gold: 100}}
      - activate: {ability: Sell}
      - expect: {activation: condition, attributes: {Seen: 0}}
  - name: B15 emptying an empty slot is refused, unless it is to make room
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Scrap}
      - expect: {activation: condition, attributes: {Gold: 100}}
      - activate: {ability: Rearm}
      - expect: {attributes: {Gold: 99}}
  - name: B15 an ability with no price runs what it can
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - activate: {ability: Find}
      - expect: {activation: ok, attributes: {Seen: 1}}
  - name: B15 a level past the maximum is not sold
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Train}
      - activate: {ability: Train}
      - expect: {activation: condition, attributes: {Gold: 99}}
      - set_attribute: {attribute: Rank, value: 2}
      - activate: {ability: Train}
      - expect: {attributes: {Gold: 98}}
  - name: B15 an ability that is owned is not sold again, except with one that is not
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Learn}
      - activate: {ability: Learn}
      - expect: {activation: condition, attributes: {Gold: 99}}
      - activate: {ability: LearnBoth}
      - expect: {attributes: {Gold: 98}, granted: [Ward]}
      - activate: {ability: LearnBoth}
      - expect: {activation: condition, attributes: {Gold: 98}}
  - name: B15 nothing to move and nothing to switch to cost nothing
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Sort}
      - expect: {activation: condition, attributes: {Gold: 100}}
      - activate: {ability: Find}
      - activate: {ability: Swap}
      - expect: {activation: condition, attributes: {Gold: 100}}
      - activate: {ability: Sort}
      - activate: {ability: Swap}
      - expect: {attributes: {Gold: 98}}
  - name: B15 a jump in the air costs nothing
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Leap}
      - wait: 0.2
      - activate: {ability: Leap}
      - expect: {activation: condition, attributes: {Gold: 99}}
  - name: B15 a cure with nothing to cure is refused, unless the ability does more
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Cure}
      - expect: {activation: condition, attributes: {Gold: 100}}
      - activate: {ability: CureAndHeal}
      - apply_effect: {effect: Poison}
      - activate: {ability: Cure}
      - expect: {attributes: {Gold: 98}}
  - name: B15 an ability may shorten the cooldown that it is about to start
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Quick}
      - expect: {cooldown: {Quick: 4}}
  - name: B15 an effect that its owner would turn away is not sold
    actors: {me: {pawn: Hero}}
    steps:
      - activate: {ability: Pray}
      - activate: {ability: Pray}
      - expect: {activation: condition, attributes: {Gold: 99}}
      - activate: {ability: Improve}
      - activate: {ability: Improve}
      - expect: {activation: condition, attributes: {Gold: 98}}
