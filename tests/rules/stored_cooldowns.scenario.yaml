# Rule B17: only time, or a pack that names it, ends a cooldown that is long enough to be stored.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
      Gems: {default: 0, keep: profile}
  effects:
    Gem: {modifiers: [{attribute: Gems, magnitude: 1}]}
    Blessing: {duration: 86400, granted_tags: [State.Blessed]}
    Purge: {removes_effects: {none: [Effect.Permanent]}}
    Ward: {duration: 9, immunity: {none: [Effect.Permanent]}}
    Sulk: {duration: 100, granted_tags: [Cooldown.Wish], stacking: {by: target, limit: 1}}
  abilities:
    Daily: {cooldown: 86400, run: [{apply_effect: Gem}]}
    Login: {activate_on: grant, cooldown: 86400, run: [{apply_effect: Gem}]}
    Minute: {cooldown: 60}
    Short: {cooldown: 59}
    Charges: {cooldown: {duration: 100, charges: 2}}
    EachLife: {cooldown: {duration: 86400, survives_respawn: false}}
    Pray: {run: [{apply_effect: Blessing}]}
    Buy: {cost: {Gems: 1}}
    Cleanse: {triggers: [{tag_added: State.Dead}], run: [{remove_effect: {query: {none: [Effect.Permanent]}}}]}
    Refresh: {run: [{remove_effect: {query: {any: [Cooldown]}}}]}
    Refund: {run: [{change_time_left: {effect: Cooldown.Daily, override: 10}}]}
    Wish: {cooldown: Sulk}
    Dig: {cooldown: 86400}
    Swap: {run: [{move_item: {from: 0, to: 1}}]}
    Drop: {run: [take_item]}
  items:
    Spade: {abilities: [Dig]}
    Lamp: {effects: [Sulk]}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Daily, Minute, Short, Charges, EachLife, Pray, Buy, Refresh, Refund, Wish, Swap, Drop]
      inventory: [Spade, Lamp]
      respawn: {when: {any: [State.Dead]}, after: 1}

scenarios:
  - name: B17 a respawn clears short cooldowns and long buffs, but no long cooldown
    actors: &one {a: {pawn: Hero}}
    steps:
      - activate: {ability: Daily}
      - activate: {ability: Minute}
      - activate: {ability: Short}
      - activate: {ability: Charges}
      - activate: {ability: Pray}
      - &die {set_attribute: {attribute: Health, value: 0}}
      - wait: 1
      - activate: {ability: Daily}
      - expect:
          activation: on_cooldown
          attributes: {Gems: 1}
          cooldown: {Daily: 86399, Minute: 59, Short: 0}
          charges: {Charges: 1}
          stacks: {Blessing: 0}
  - name: B17 a passive does not pay again in each life
    actors: *one
    steps:
      - grant: {ability: Login}
      - *die
      - wait: 1
      - expect: {attributes: {Gems: 1}}
  - name: B17 removing all effects, on death or otherwise, passes it over
    actors: *one
    steps:
      - grant: {ability: Cleanse}
      - activate: {ability: Daily}
      - activate: {ability: Short}
      - *die
      - expect: {cooldown: {Daily: 86400, Short: 0}}
      - apply_effect: {effect: Purge}
      - expect: {cooldown: {Daily: 86400}}
  - name: B17 it outlasts its item and its grant
    actors: *one
    steps:
      - grant: {ability: Login}
      - revoke: {ability: Login}
      - grant: {ability: Login}
      - activate: {ability: Dig}
      - activate: {ability: Drop}
      - expect: {attributes: {Gems: 1}, stacks: {Cooldown.Dig: 1}}
  - name: B17 an item that gives the same effect does not take it away
    actors: *one
    steps:
      - activate: {ability: Wish}
      - activate: {ability: Swap}
      - activate: {ability: Swap}
      - expect: {cooldown: {Wish: 100}}
  - name: B17 a pack that names it may shorten it, or end it
    actors: *one
    steps:
      - activate: {ability: Daily}
      - activate: {ability: EachLife}
      - activate: {ability: Refund}
      - *die
      - wait: 1
      - expect: {cooldown: {Daily: 9, EachLife: 0}}
      - activate: {ability: Refresh}
      - expect: {cooldown: {Daily: 0}}
  - name: E5 an immunity to everything excuses nobody from a cooldown or a cost
    actors: *one
    steps:
      - set_attribute: {attribute: Gems, value: 1}
      - apply_effect: {effect: Ward}
      - activate: {ability: Minute}
      - activate: {ability: Buy}
      - expect: {cooldown: {Minute: 60}, attributes: {Gems: 0}}
