content: .

scenarios:
  - name: a fireball hurts as much as when it was thrown
    actors: &duel
      a: {pawn: Gladiator, team: 1}
      b: {pawn: Gladiator, team: 2, at: [900, 0, 88]}
    steps:
      - aim: {at: b}
      - activate: {ability: Fireball}
      - set_attribute: {attribute: SpellPower, value: 3}
      - expect: {inactive: [Fireball], attributes: {Mana: 80}}
      - wait: 0.6
      - expect: {actor: b, attributes: {Health: 75}}

  - name: a grenade bursts when its fuse ends, and spares the thrower's team
    actors:
      a: {pawn: Gladiator, team: 1}
      friend: {pawn: Gladiator, team: 1, at: [0, 150, 88]}
      near: {pawn: Gladiator, team: 2, at: [0, -150, 88]}
      far: {pawn: Gladiator, team: 2, at: [0, -600, 88]}
    steps:
      - aim: {at: [1, 0, 0]}
      - activate: {ability: Grenade}
      - wait: 1.4
      - expect: {actor: near, attributes: {Health: 100}}
      - wait: 0.2
      - expect: {actor: near, attributes: {Health: 65}}
      - expect: {actor: far, attributes: {Health: 100}}
      - expect: {actor: friend, attributes: {Health: 100}}
      - expect: {actor: a, attributes: {Health: 100}}

  - name: lightning jumps three times, and never back
    actors:
      a: {pawn: Gladiator, team: 1, control: client}
      first: {pawn: Gladiator, team: 2, at: [1000, 0, 88]}
      second: {pawn: Gladiator, team: 2, at: [1000, 300, 88]}
      third: {pawn: Gladiator, team: 2, at: [1000, 800, 88]}
      fourth: {pawn: Gladiator, team: 2, at: [1000, 1300, 88]}
      fifth: {pawn: Gladiator, team: 2, at: [1000, 1800, 88]}
    steps:
      - activate: {ability: ChainLightning}
      - target_data: {ability: ChainLightning, hits: [first]}
      - wait: 0.5
      - expect: {actor: first, attributes: {Health: 82}}
      - expect: {actor: second, attributes: {Health: 82}}
      - expect: {actor: third, attributes: {Health: 82}}
      - expect: {actor: fourth, attributes: {Health: 82}}
      - expect: {actor: fifth, attributes: {Health: 100}}

  - name: lightning with nobody to strike is free
    actors: {a: {pawn: Gladiator}}
    steps:
      - activate: {ability: ChainLightning}
      - expect: {attributes: {Mana: 100}, cooldown: {ChainLightning: 0}, inactive: [ChainLightning]}

  - name: a confirmed meteor lands a second later and stuns
    actors: *duel
    steps:
      - activate: {ability: Meteor}
      - aim: {at: [800, 0, 0]}
      - expect: {attributes: {Mana: 100}, tags: [State.Aiming]}
      - confirm: {}
      - expect: {attributes: {Mana: 50}, no_tags: [State.Aiming]}
      - wait: 1
      - expect: {actor: b, attributes: {Health: 55}, tags: [State.Stunned]}

  - name: a cancelled meteor is free
    actors: *duel
    steps:
      - activate: {ability: Meteor}
      - cancel: {}
      - expect: {attributes: {Mana: 100}, cooldown: {Meteor: 0}, inactive: [Meteor]}

  - name: poison stacks up to three times
    actors: *duel
    steps:
      - aim: {at: b}
      - &dart {activate: {ability: PoisonDart}}
      - wait: 0.8
      - *dart
      - wait: 0.8
      - expect: {actor: b, stacks: {Poison: 2}, attributes: {Health: 94}}
      - *dart
      - wait: 0.8
      - *dart
      - wait: 0.5
      - expect: {actor: b, stacks: {Poison: 3}, attributes: {Health: 85}}

  - name: a shield takes damage first, and what is left of it fades
    actors: *duel
    steps:
      - activate: {ability: Shield}
      - apply_effect: {effect: Slash, to: a, from: b}
      - expect: {attributes: {Shield: 20, Health: 100}}
      - wait: 5
      - expect: {attributes: {Shield: 0, Health: 100}, no_tags: [State.Shielded]}
