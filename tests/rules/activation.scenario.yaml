# Rules B1 to B5: what an activation checks, starts and pays.
content:
  attribute_sets:
    Core:
      Mana: {default: 50, min: 0}
      Health: {default: 30, min: 10}
      Gold: 5
      Count: 0
      Ready: 0
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: 1}]}
    NoteLevel: {modifiers: [{attribute: Count, magnitude: level}]}
    Price: {modifiers: [{attribute: Mana, magnitude: -10 * level}, {attribute: Health, magnitude: -5}]}
    TwoPayments: {modifiers: [{attribute: Mana, magnitude: -30}, {attribute: Mana, magnitude: -30}]}
    GateCooldown: {duration: 5, granted_tags: [Cooldown.Gate, Cooldown.Shared]}
    LongLock: {duration: 8, granted_tags: [Cooldown.Shared]}
    ShortLock: {duration: 1, granted_tags: [Cooldown.Gate]}
    LockBolt: {duration: 3, granted_tags: [Cooldown.Bolt]}
  abilities:
    Gated:
      tags: [Ability.Gated]
      security: server_only_execution
      cooldown: GateCooldown
      cost: {Mana: 10}
      blocked_tags: [State.Stunned]
      required_tags: [State.Armed, State.Awake]
      when: source.Ready > 0
      stay_active: true
      run: [{wait_event: {tag: Event.Pay, on_event: [commit]}}]
    Open:
      tags: [Ability.Gated]
      cooldown: GateCooldown
      cost: {Mana: 10}
      blocked_tags: [State.Stunned]
      required_tags: [State.Armed, State.Awake]
      when: source.Ready > 0
      stay_active: true
      run: [{wait_event: {tag: Event.Pay, on_event: [commit]}}]
    Wall: {blocks: [Ability.Gated], stay_active: true}
    Aim: {run: [{wait_target_data: {targeting: {kind: ground, range: 500}, confirmation: user_confirmed}}]}
    Spend: {cost: Price}
    Buy: {cost: {Gold: 5}}
    PayTwice: {cost: TwoPayments}
    Potion: {cooldown: GateCooldown}
    Bolt: {cooldown: 2, cost: {Mana: 10}, owned_tags: [State.Casting], cancels: [Ability.Song], blocked_tags: [State.Stunned]}
    Scaled: {cooldown: {duration: 1 + level}}
    Song:
      tags: [Ability.Song.Slow]
      stay_active: true
      on_end:
        - if: {when: "has_tag(source, State.Shouting)", then: [{apply_effect: Tally}]}
    Shout:
      tags: [Ability.Song.Loud]
      owned_tags: [State.Shouting]
      cancels: [Ability.Song]
      blocks: [Ability.Song]
      run:
        - if: {when: source.Count == 1, then: [{apply_effect: Tally}]}
        - wait: 1
    Late: {cost: {Mana: 10}, cooldown: GateCooldown, run: [{wait: 1}, commit, {apply_effect: Tally}]}
    Halves: {cost: {Mana: 10}, cooldown: 5, run: [{commit: cost}, {wait: 1}, {commit: cooldown}]}
    CooldownThenCost: {cost: {Mana: 10}, cooldown: 5, run: [{commit: cooldown}, {wait: 1}, {commit: cost}, {apply_effect: Tally}]}
    Nested: {cost: {Mana: 10}, cooldown: 5, run: [{if: {when: source.Ready > 0, then: [commit]}}]}
    Levelled: {run: [{apply_effect: NoteLevel}, {apply_effect: {effect: NoteLevel, level: 10}}]}
  pawns:
    Mage:
      attribute_sets: [Core]
      abilities: [Open, Wall, Aim, Spend, Buy, PayTwice, Potion, Bolt, Song, Shout, Late, Halves, CooldownThenCost, Nested]

scenarios:
  - name: B1 the first failure is the reason, in the stated order
    actors: {a: {pawn: Mage, control: client}}
    steps:
      - add_tag: {tag: State.Armed}
      - add_tag: {tag: State.Awake}
      - set_attribute: {attribute: Ready, value: 1}
      - activate: {ability: Open}
      - expect: {activation: ok}
      - activate: {ability: Open}
      - expect: {activation: already_active}
      - set_attribute: {attribute: Ready, value: 0}
      - activate: {ability: Open}
      - expect: {activation: condition}
      - remove_tag: {tag: State.Awake}
      - activate: {ability: Open}
      - expect: {activation: missing_tags}
      - add_tag: {tag: State.Stunned.Deeply}
      - activate: {ability: Open}
      - expect: {activation: blocked_tags}
      - activate: {ability: Wall}
      - activate: {ability: Open}
      - expect: {activation: blocked_by_ability}
      - set_attribute: {attribute: Mana, value: 9}
      - activate: {ability: Open}
      - expect: {activation: cost}
      - apply_effect: {effect: ShortLock}
      - activate: {ability: Open}
      - expect: {activation: on_cooldown}
      - activate: {ability: Aim}
      - activate: {ability: Open}
      - expect: {activation: inhibited}
      - activate: {ability: Gated}
      - expect: {activation: not_granted}
      - grant: {ability: Gated}
      - activate: {ability: Gated}
      - expect: {activation: security}
  - name: B1 a refusal changes nothing
    actors: &one {a: {pawn: Mage}}
    steps:
      - activate: {ability: Song}
      - add_tag: {tag: State.Stunned}
      - activate: {ability: Bolt}
      - expect: {activation: blocked_tags, attributes: {Mana: 50}, cooldown: {Bolt: 0}, active: [Song], no_tags: [State.Casting]}
  - name: B2 a cost may reach the minimum but not pass it
    actors: *one
    steps:
      - set_attribute: {attribute: Health, value: 15}
      - activate: {ability: Spend}
      - expect: {activation: ok, attributes: {Health: 10, Mana: 40}}
      - activate: {ability: Spend}
      - expect: {activation: cost, attributes: {Health: 10, Mana: 40}}
  - name: B2 with no minimum the floor is zero
    actors: *one
    steps:
      - activate: {ability: Buy}
      - expect: {activation: ok, attributes: {Gold: 0}}
      - activate: {ability: Buy}
      - expect: {activation: cost, attributes: {Gold: 0}}
  - name: B2 two modifiers of one attribute must be affordable together
    actors: *one
    steps:
      - activate: {ability: PayTwice}
      - expect: {activation: cost, attributes: {Mana: 50}}
  - name: B3 any of the tags is a cooldown, and the longest effect gives the time
    actors: *one
    steps:
      - apply_effect: {effect: ShortLock}
      - apply_effect: {effect: LongLock}
      - wait: 2
      - activate: {ability: Potion}
      - expect: {activation: on_cooldown, cooldown: {Potion: 6}}
  - name: B3 a loose tag is a cooldown too
    actors: *one
    steps:
      - add_tag: {tag: Cooldown.Shared}
      - activate: {ability: Potion}
      - expect: {activation: on_cooldown}
  - name: B3 a numeric cooldown is the tag Cooldown.Ability
    actors: *one
    steps:
      - activate: {ability: Bolt}
      - expect: {tags: [Cooldown.Bolt]}
      - apply_effect: {effect: LockBolt}
      - wait: 2
      - activate: {ability: Bolt}
      - expect: {activation: on_cooldown, cooldown: {Bolt: 1}}
  - name: B3 revoking and granting again keeps the cooldown
    actors: *one
    steps:
      - grant: {ability: Scaled, level: 2}
      - activate: {ability: Scaled}
      - revoke: {ability: Scaled}
      - wait: 1
      - grant: {ability: Scaled}
      - activate: {ability: Scaled}
      - expect: {activation: on_cooldown, cooldown: {Scaled: 2}}
  - name: B4 tags come first, then others are cancelled, then run starts
    actors: *one
    steps:
      - activate: {ability: Song}
      - activate: {ability: Shout}
      - expect: {attributes: {Count: 2}, active: [Shout], inactive: [Song]}
  - name: B4 a block lasts as long as the ability
    actors: *one
    steps:
      - activate: {ability: Shout}
      - activate: {ability: Song}
      - expect: {activation: blocked_by_ability}
      - wait: 1
      - activate: {ability: Song}
      - expect: {activation: ok}
  - name: B5 commit pays both, when it is reached
    actors: *one
    steps:
      - activate: {ability: Late}
      - expect: {attributes: {Mana: 50}, cooldown: {Late: 0}}
      - wait: 1
      - expect: {attributes: {Mana: 40, Count: 1}, cooldown: {Late: 5}}
  - name: B5 a commit that finds a cooldown cancels and pays nothing
    actors: *one
    steps:
      - activate: {ability: Late}
      - apply_effect: {effect: LongLock}
      - wait: 1
      - expect: {attributes: {Mana: 50, Count: 0}, inactive: [Late], no_tags: [Cooldown.Gate]}
  - name: B5 each half commits alone
    actors: *one
    steps:
      - activate: {ability: Halves}
      - expect: {attributes: {Mana: 40}, cooldown: {Halves: 0}}
      - set_attribute: {attribute: Mana, value: 0}
      - wait: 1
      - expect: {cooldown: {Halves: 5}}
  - name: B5 committing the cost does not check the cooldown
    actors: *one
    steps:
      - activate: {ability: CooldownThenCost}
      - wait: 1
      - expect: {attributes: {Mana: 40, Count: 1}, cooldown: {CooldownThenCost: 4}}
  - name: B5 a commit at any depth turns off the automatic one
    actors: *one
    steps:
      - activate: {ability: Nested}
      - expect: {activation: ok, attributes: {Mana: 50}, cooldown: {Nested: 0}}
  - name: B5 costs and effects take the ability's level unless given another
    actors: *one
    steps:
      - grant: {ability: Levelled, level: 3}
      - grant: {ability: Spend, level: 4}
      - activate: {ability: Levelled}
      - activate: {ability: Spend}
      - expect: {attributes: {Count: 13, Mana: 10}}
