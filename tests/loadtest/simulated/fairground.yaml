# A chance for each cheat that the arena has none for, and for each its lawful twin.
attribute_sets:
  Body:
    Health: {default: 10000, min: 0, tag_at_min: State.Dead}
    Gold: 0
    MoveSpeed: 0

effects:
  Wage: {modifiers: [{attribute: Gold, magnitude: 100}]}
  Pellet: {modifiers: [{attribute: Health, magnitude: -1}]}

abilities:
  Payday: {activate_on: grant, run: [{apply_effect: Wage}]}
  Bounty: {triggers: [{tag_added: State.Dead}], run: [{apply_effect: Wage}]}
  Tip: {activate_on: grant, security: client_or_server, run: [{apply_effect: Wage}]}
  Stroll: {security: client_or_server, run: [{wait: 1}]}
  Scatter:
    cooldown: 0.2
    containers:
      Container.Shot: {effects: [Pellet], per_hit: true}
    run:
      - wait_target_data:
          targeting: {kind: line, range: 1500, count: 8, spread: 12}
          on_valid:
            - make_container_spec: {tag: Container.Shot, as: shot}
            - add_targets: shot
            - apply_container_spec: shot

pawns:
  Player:
    attribute_sets: [Body]
    abilities: [Payday, Bounty, Tip, Stroll, {ability: Scatter, input: Input.Attack}]
  Dummy: {attribute_sets: [Body]}

levels:
  Booth:
    floor: true
    spawns: [{at: [0, 0, 88]}]
    actors: [{pawn: Dummy, at: [200, 0, 88]}]

match: {pawn: Player, level: Booth}
