# The Shade slips in unseen, strikes, and is back where it began.

pawns:
  Shade:
    extends: Hero
    attributes: {MaxHealth: 150, Health: 150, MoveSpeed: 680}
    hidden_if: {all: [State.Stealthed]}
    abilities:
      - {ability: Knives, input: Input.Attack}
      - {ability: Vanish, input: Input.First}
      - {ability: Recall, input: Input.Second}
      - {ability: Reap, input: Input.Ultimate}

effects:
  Cut: {extends: Wound, modifiers: [{attribute: Damage, magnitude: 30}]}

abilities:
  Knives:
    extends: Weapon
    cooldown: 0.4
    containers:
      Container.Knife: {effects: [Cut]}
    run:
      - make_container_spec: {tag: Container.Knife, as: knife}
      - spawn_projectile: {spec: knife, speed: 5000, radius: 15, range: 2000, filter: {team: enemies}}

  # Any weapon cancels it.
  Vanish:
    extends: Action
    tags: [Ability.Stealth]
    cooldown: 10
    owned_tags: [State.Stealthed]
    run: [{wait: 5}]

  # Press it again within five seconds to go back.
  Recall:
    extends: Action
    cooldown: 8
    run:
      - remember_place: Mark
      - wait_input_press: {timeout: 5, on_press: [{teleport: {place: Mark}}]}

  Reap:
    extends: Ultimate
    run:
      - select: {targeting: {kind: sphere, radius: 900, filter: {team: enemies}}, order_by: target.Health, limit: 3}
      - for_each:
          - teleport: {at: target}
          - call: {list: wound, with: {amount: 40 + (target.MaxHealth - target.Health) / 2}}
