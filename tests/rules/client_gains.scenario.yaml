# What a client might hope to gain by filling a list, or by keeping silent.
content:
  attribute_sets: {Purse: {Gold: 500}}
  effects:
    Shimmer: {duration: 60}
    Stun: {duration: 1, granted_tags: [State.Stunned]}
    Sword: {modifiers: [{attribute: Gold, magnitude: -500}]}
  abilities:
    Fill:
      run: [{repeat: {times: 32, do: [{repeat: {times: 32, do: [{apply_effect: Shimmer}]}}]}}]
    Grenade: {cooldown: 55}
    Shop:
      run:
        - apply_effect: Shimmer
        - wait_target_data:
            targeting: {kind: enum, values: [Sword, Nothing]}
            on_valid: [{apply_effect: Sword}]
  pawns:
    Hero: {attribute_sets: [Purse], abilities: [Fill, Grenade, Shop]}

scenarios:
  - name: an actor that fills its own list of effects still cools down, and can be stunned
    actors: {me: {pawn: Hero}, foe: {pawn: Hero}}
    steps:
      - activate: {ability: Fill}
      - expect: {stacks: {Shimmer: 1024}}
      - activate: {ability: Grenade}
      - activate: {ability: Grenade}
      - expect: {activation: on_cooldown}
      - apply_effect: {effect: Stun, from: foe}
      - apply_effect: {effect: Stun, from: me}
      - expect: {stacks: {Stun: 2}, faults: 0}
  - name: D6 silence makes no choice in a player's name
    actors: {me: {pawn: Hero, control: client}}
    steps:
      - activate: {ability: Shop}
      - wait: 2
      - expect: {target_data: timeout, attributes: {Gold: 500}, inactive: [Shop]}
