content: pack.yaml
scenarios:
  - name: a rescue heals the weakest ally, less from afar, and lifts its oldest debuff
    actors:
      medic: {pawn: Medic, team: 1}
      near: {pawn: Medic, team: 1, at: [100, 0, 88]}
      far: {pawn: Medic, team: 1, at: [600, 0, 88]}
    steps:
      - set_attribute: {actor: near, attribute: Health, value: 50}
      - set_attribute: {actor: far, attribute: Health, value: 10}
      - apply_effect: {effect: Poison, to: far}
      - apply_effect: {effect: Slow, to: far}
      - press: {actor: medic, input: Input.Rescue}
      - expect: {actor: far, attributes: {Health: 30}, stacks: {Poison: 0, Slow: 1}}
      - expect: {actor: near, attributes: {Health: 50}}

  - name: a client that names anyone else is refused
    actors:
      medic: {pawn: Medic, team: 1, control: client}
      near: {pawn: Medic, team: 1, at: [100, 0, 88]}
      far: {pawn: Medic, team: 1, at: [600, 0, 88]}
    steps:
      - set_attribute: {actor: near, attribute: Health, value: 50}
      - set_attribute: {actor: far, attribute: Health, value: 10}
      - activate: {actor: medic, ability: Rescue}
      - target_data: {actor: medic, ability: Rescue, hits: [near]}
      - expect: {actor: medic, target_data: missed}
      - expect: {actor: near, attributes: {Health: 50}}
