# When a formula's values are read: all are live, snapshot() fixes them, and a spec keeps its item.
content:
  attribute_sets:
    Stats:
      Power: 0
      Speed: 100
      Seen: 0
      MaxHealth: 50
      Health: {default: 100, max: MaxHealth}
      Wounds: 0
  effects:
    Mark: {duration: 2, stacking: {limit: 9}}
    Dormant: {duration: infinite, active_if: {all: [State.Awake]}}
    PerAxe: {duration: infinite, modifiers: [{attribute: Power, magnitude: 15 * item_count(Axe)}]}
    PerMark: {duration: infinite, modifiers: [{attribute: Power, magnitude: "10 * stack_count(target, Mark) + stack_count(target, Dormant)"}]}
    PerSourceMark: {duration: infinite, modifiers: [{attribute: Power, magnitude: "10 * stack_count(source, Mark)"}]}
    PerLevel: {duration: infinite, modifiers: [{attribute: Power, magnitude: 5 * ability_level(Spell)}]}
    PerPunch: {duration: infinite, modifiers: [{attribute: Power, magnitude: item.Punch}]}
    Fixed:
      duration: infinite
      modifiers:
        - attribute: Power
          magnitude: "snapshot(item_count(Axe) + 10 * stack_count(target, Mark) + 100 * ability_level(Spell)) + target.Seen"
    Fading:
      duration: 1
      stacking: {expiry: remove_one}
      modifiers: [{attribute: Power, op: override, magnitude: 10 * snapshot(stacks) + stacks}]
    Lucky:
      duration: infinite
      modifiers: [{attribute: Power, magnitude: 1000 * snapshot(random()) + 0 * target.Seen}]
    NotePower: {modifiers: [{attribute: Seen, op: override, magnitude: target.Power}]}
    ComparePower: {modifiers: [{attribute: Wounds, op: override, magnitude: target.Seen > 0 and target.Power == target.Seen}]}
    Rank: {duration: infinite, stacking: {limit: 4}, grants: [{ability: Spell, level: stacks}]}
    Tutor: {duration: infinite, grants: [{ability: Spell, level: source.Power}]}
    Focus: {duration: infinite, grants: [{ability: Spell, level: ability_level(Spell) + 1}]}
    Growth: {duration: 3, period: 1, execute_on_application: false, modifiers: [{attribute: Power, magnitude: 1}]}
    ShowLevel: {modifiers: [{attribute: Seen, op: override, magnitude: level}]}
    Notice: {modifiers: [{attribute: Seen, magnitude: 1}]}
    Bullet: {modifiers: [{attribute: Wounds, magnitude: item.Punch}]}
    Bleed: {duration: 3, period: 1, execute_on_application: false, modifiers: [{attribute: Wounds, magnitude: item.Punch}]}
    Fuse: {duration: 1, on_expire: [Bullet]}
    Hone: {executions: [{modifiers: [{attribute: item.Punch, magnitude: 30, to: source}]}]}
    Oiled: {duration: infinite, modifiers: [{attribute: item.Punch, magnitude: 1}]}
    Girth: {duration: infinite, modifiers: [{attribute: MaxHealth, magnitude: item.Punch}]}
    Snare: {duration: infinite, modifiers: [{attribute: Speed, op: override, magnitude: 10, group: Slow}]}
    Root: {duration: infinite, modifiers: [{attribute: Speed, op: override, magnitude: 0, group: Slow}]}
    Limp: {duration: infinite, modifiers: [{attribute: Speed, magnitude: -20, group: Slow}]}
    Tar: {duration: infinite, modifiers: [{attribute: Speed, op: multiply, magnitude: 0.5, group: Slow}]}
    Mud: {duration: infinite, modifiers: [{attribute: Speed, op: divide, magnitude: 1.6, group: Slow}]}
    Ice: {duration: infinite, modifiers: [{attribute: Speed, op: multiply_compound, magnitude: 0.3, group: Slow}]}
    Chain: {duration: infinite, modifiers: [{attribute: Speed, op: add_final, magnitude: -80, group: Slow}]}
  abilities:
    Loot: {run: [{give_item: Axe}]}
    Drop: {run: [{take_item: Axe}]}
    Replace: {run: [{give_item: {item: Pistol, slot: 0}}]}
    Shuffle: {run: [{move_item: {from: 0, to: 5}}, {move_item: {from: 5, to: 0}}]}
    Spell: {run: [{apply_effect: ShowLevel}]}
    Study: {run: [{level_ability: Spell}]}
    Aura: {run: [{repeat: {every: 1, do: [{apply_effect: ShowLevel}]}}]}
    Roll: {cooldown: {duration: 10, charges: 3}}
    Hurry: {run: [{change_time_left: {effect: Cooldown.Roll, add: -4}}]}
    Rush: {run: [{change_time_left: {effect: Cooldown.Roll, add: -25}}]}
    Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
    Lob:
      containers: {Hit: {effects: [Bullet]}}
      run: [{make_container_spec: {tag: Hit, as: shot}}, {spawn_projectile: {spec: shot, speed: 500}}]
    Sharpen:
      containers: {Hit: {effects: [Hone]}}
      run: [{make_container_spec: {tag: Hit, as: shot}}, {spawn_projectile: {spec: shot, speed: 500}}]
    Brace: {run: [{apply_effect: PerPunch}]}
    Oil: {run: [{apply_effect: Oiled}]}
    AwaitAxe: {run: [{wait_attribute: {when: item_count(Axe) == 2, on_true: [{apply_effect: Notice}]}}]}
    AwaitMark: {run: [{wait_attribute: {when: "stack_count(source, Mark) == 2", on_true: [{apply_effect: Notice}]}}]}
    AwaitLevel: {run: [{wait_attribute: {when: ability_level(Spell) == 2, on_true: [{apply_effect: Notice}]}}]}
    AwaitEmpty: {run: [{wait_attribute: {when: item.Punch == 0, on_true: [{apply_effect: Notice}]}}]}
    AwaitCharge: {run: [{wait_attribute: {when: held >= 0.5, on_true: [{apply_effect: Notice}]}}]}
    AwaitCount:
      run:
        - wait_attribute: {when: count == 3, on_true: [{apply_effect: Notice}, end]}
        - repeat: {every: 1, do: [{set: {count: count + 1}}]}
    AwaitTarget:
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 1000}
            on_valid: [{wait_attribute: {when: target.Power == 2, on_true: [{apply_effect: Notice}]}}]
  items:
    Axe: {}
    Pistol: {abilities: [Lob, Sharpen, Brace, Oil], attributes: {Punch: {default: 5, max: 20}}}
    Cannon: {abilities: [Lob], attributes: {Punch: 80}}
  pawns:
    Hero:
      attribute_sets: [Stats]
      abilities: [Loot, Drop, Study, Aura, Roll, Hurry, Rush, AwaitAxe, AwaitMark, AwaitLevel, AwaitCount, AwaitTarget]
    Gunner:
      attribute_sets: [Stats]
      abilities: [Swap, Replace, Shuffle, AwaitEmpty]
      inventory: [Pistol, Cannon]
scenarios:
  - name: E13 a held modifier follows item_count
    actors: &alone {me: {pawn: Hero}}
    steps:
      - apply_effect: {effect: PerAxe}
      - activate: {ability: Loot}
      - activate: {ability: Loot}
      - expect: {attributes: {Power: 30}}
      - activate: {ability: Drop}
      - expect: {attributes: {Power: 15}}
  - name: E13 a held modifier follows stack_count, inhibited stacks too
    actors: *alone
    steps:
      - apply_effect: {effect: PerMark}
      - apply_effect: {effect: Mark}
      - apply_effect: {effect: Mark}
      - apply_effect: {effect: Dormant}
      - expect: {attributes: {Power: 21}}
      - remove_effect: {effect: Mark, stacks: 1}
      - remove_effect: {effect: Dormant}
      - expect: {attributes: {Power: 10}}
      - wait: 2
      - expect: {attributes: {Power: 0}}
  - name: E13 a held modifier follows ability_level
    actors: *alone
    steps:
      - apply_effect: {effect: PerLevel}
      - activate: {ability: Study}
      - activate: {ability: Study}
      - expect: {attributes: {Power: 10}}
      - revoke: {ability: Spell}
      - expect: {attributes: {Power: 0}}
  - name: E13 an effect on another follows its source's items, stacks and levels, and keeps the last
    actors: &pair {me: {pawn: Hero}, foe: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - apply_effect: {effect: PerAxe, from: me, to: foe}
      - apply_effect: {effect: PerSourceMark, from: me, to: foe}
      - apply_effect: {effect: PerLevel, from: me, to: foe}
      - activate: {ability: Loot}
      - apply_effect: {effect: Mark}
      - activate: {ability: Study}
      - expect: {actor: foe, attributes: {Power: 30}}
      - despawn: {actor: me}
      - apply_effect: {effect: Mark, to: foe}
      - wait: 3
      - expect: {actor: foe, attributes: {Power: 30}}
  - name: E13 snapshot fixes item_count, stack_count and ability_level
    actors: *alone
    steps:
      - activate: {ability: Loot}
      - apply_effect: {effect: Mark}
      - activate: {ability: Study}
      - apply_effect: {effect: Fixed}
      - activate: {ability: Loot}
      - apply_effect: {effect: Mark}
      - activate: {ability: Study}
      - set_attribute: {attribute: Seen, value: 1000}
      - expect: {attributes: {Power: 1111}}
  - name: E13 snapshot fixes stacks at the latest application
    actors: *alone
    steps:
      - apply_effect: {effect: Fading}
      - apply_effect: {effect: Fading}
      - expect: {attributes: {Power: 22}}
      - wait: 1
      - expect: {attributes: {Power: 21}}
  - name: E13 snapshot fixes a roll
    actors: *alone
    steps:
      - apply_effect: {effect: Lucky}
      - apply_effect: {effect: NotePower}
      - apply_effect: {effect: ComparePower}
      - expect: {attributes: {Wounds: 1}}
  - name: E15 a lent level follows the stacks, up and down
    actors: *alone
    steps:
      - apply_effect: {effect: Rank}
      - apply_effect: {effect: Rank}
      - activate: {ability: Spell}
      - expect: {attributes: {Seen: 2}}
      - remove_effect: {effect: Rank, stacks: 1}
      - activate: {ability: Spell}
      - expect: {attributes: {Seen: 1}}
  - name: E15 a lent level follows an attribute of its source that periods change
    actors: *pair
    steps:
      - apply_effect: {effect: Tutor, from: foe, to: me}
      - apply_effect: {effect: PerLevel}
      - apply_effect: {effect: Growth, to: foe}
      - wait: 3
      - expect: {attributes: {Power: 15}}
  - name: E15 each loan of one level more adds one, and follows the level beneath it
    actors: *alone
    steps:
      - apply_effect: {effect: Focus}
      - apply_effect: {effect: Focus}
      - activate: {ability: Study}
      - activate: {ability: Spell}
      - expect: {attributes: {Seen: 3}, faults: 0}
  - name: B12 a running ability takes up a new level
    actors: *alone
    steps:
      - activate: {ability: Aura}
      - grant: {ability: Aura, level: 4}
      - wait: 1
      - expect: {attributes: {Seen: 4}}
  - name: E13 a waiting condition follows items, stacks and levels
    actors: *alone
    steps:
      - activate: {ability: AwaitAxe}
      - activate: {ability: AwaitMark}
      - activate: {ability: AwaitLevel}
      - activate: {ability: Loot}
      - activate: {ability: Loot}
      - expect: {attributes: {Seen: 1}}
      - apply_effect: {effect: Mark}
      - apply_effect: {effect: Mark}
      - expect: {attributes: {Seen: 2}}
      - grant: {ability: Spell, level: 2}
      - expect: {attributes: {Seen: 3}}
  - name: E13 a waiting condition follows a variable
    actors: *alone
    steps:
      - activate: {ability: AwaitCount}
      - wait: 2
      - expect: {attributes: {Seen: 1}, inactive: [AwaitCount]}
  - name: E13 a waiting condition follows how long the input is held
    actors: *alone
    steps:
      - grant: {ability: AwaitCharge, input: Input.Charge}
      - press: {input: Input.Charge}
      - wait: 0.4
      - expect: {attributes: {Seen: 0}}
      - wait: 0.1
      - expect: {attributes: {Seen: 1}}
  - name: E13 a waiting condition follows its target
    actors: *pair
    steps:
      - activate: {ability: AwaitTarget}
      - apply_effect: {effect: Growth, to: foe}
      - wait: 3
      - expect: {attributes: {Seen: 1}}
  - name: E18 a shot in flight keeps the damage of the gun that fired it
    actors: &duel {me: {pawn: Gunner}, foe: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - activate: {ability: Lob}
      - wait: 0.1
      - activate: {ability: Swap}
      - wait: 2
      - expect: {actor: foe, attributes: {Wounds: 5}}
  - name: E18 another item of the same kind is another item
    actors: *duel
    steps:
      - set_attribute: {attribute: item.Punch, value: 9}
      - activate: {ability: Lob}
      - activate: {ability: Replace}
      - wait: 2
      - expect: {actor: foe, attributes: {Wounds: 9}}
  - name: E18 periods and child effects keep the item
    actors: *duel
    steps:
      - apply_effect: {effect: Bleed, from: me, to: foe}
      - apply_effect: {effect: Fuse, from: me, to: foe}
      - activate: {ability: Swap}
      - wait: 3
      - expect: {actor: foe, attributes: {Wounds: 20}}
  - name: E18 an effect on another follows its item while that is in hand
    actors: *duel
    steps:
      - apply_effect: {effect: PerPunch, from: me, to: foe}
      - activate: {ability: Shuffle}
      - set_attribute: {attribute: item.Punch, value: 7}
      - expect: {actor: foe, attributes: {Power: 7}}
      - activate: {ability: Swap}
      - set_attribute: {attribute: item.Punch, value: 70}
      - expect: {actor: foe, attributes: {Power: 7}}
      - activate: {ability: Swap}
      - set_attribute: {attribute: item.Punch, value: 8}
      - expect: {actor: foe, attributes: {Power: 8}}
  - name: E18 an effect on its own source follows whichever item is equipped
    actors: *duel
    steps:
      - apply_effect: {effect: PerPunch}
      - activate: {ability: Swap}
      - expect: {attributes: {Power: 80}}
  - name: E18 what an item's ability puts on its owner stays with that item
    actors: *duel
    steps:
      - activate: {ability: Brace}
      - activate: {ability: Oil}
      - activate: {ability: Swap}
      - expect: {attributes: {Power: 6, item.Punch: 80}}
      - activate: {ability: Swap}
      - expect: {attributes: {Power: 6, item.Punch: 6}}
  - name: E18 a hit changes the item that fired it, within its bounds
    actors: *duel
    steps:
      - activate: {ability: Sharpen}
      - activate: {ability: Swap}
      - wait: 2
      - expect: {attributes: {item.Punch: 80}}
      - activate: {ability: Swap}
      - expect: {attributes: {item.Punch: 20}}
  - name: E18 nothing reads an empty hand between two items
    actors: *duel
    steps:
      - apply_effect: {effect: Girth}
      - set_attribute: {attribute: Health, value: 55}
      - activate: {ability: AwaitEmpty}
      - activate: {ability: Swap}
      - expect: {attributes: {MaxHealth: 130, Health: 55, Seen: 0}}
  - name: E11 time taken off a recharge carries into the next charge
    actors: *alone
    steps:
      - activate: {ability: Roll}
      - activate: {ability: Roll}
      - wait: 9
      - activate: {ability: Hurry}
      - expect: {charges: {Roll: 2}}
      - wait: 6.9
      - expect: {charges: {Roll: 2}}
      - wait: 0.1
      - expect: {charges: {Roll: 3}}
  - name: E11 time taken off carries through several charges, and none is saved up
    actors: *alone
    steps:
      - activate: {ability: Roll}
      - activate: {ability: Roll}
      - activate: {ability: Roll}
      - activate: {ability: Rush}
      - expect: {charges: {Roll: 2}}
      - activate: {ability: Rush}
      - expect: {charges: {Roll: 3}}
      - activate: {ability: Roll}
      - wait: 9.9
      - expect: {charges: {Roll: 2}}
  - name: A3 of a group's overrides, the one furthest from the base counts
    actors: *alone
    steps:
      - apply_effect: {effect: Snare}
      - apply_effect: {effect: Root}
      - expect: {attributes: {Speed: 0}}
      - set_attribute: {attribute: Speed, value: 2}
      - expect: {attributes: {Speed: 10}}
  - name: A3 a group compares different operations by what each does to the base
    actors: *alone
    steps:
      - apply_effect: {effect: Limp}
      - apply_effect: {effect: Mud}
      - expect: {attributes: {Speed: 62.5}}
      - apply_effect: {effect: Tar}
      - expect: {attributes: {Speed: 50}}
      - apply_effect: {effect: Ice}
      - expect: {attributes: {Speed: 30}}
      - apply_effect: {effect: Chain}
      - expect: {attributes: {Speed: 20}}
      - apply_effect: {effect: Snare}
      - expect: {attributes: {Speed: 10}}
