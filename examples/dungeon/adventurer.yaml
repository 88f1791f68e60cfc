# The players' pawn. Its bag is part of the profile: slots 0 and 1 are worn, and eight more carry.

pawns:
  Adventurer:
    attribute_sets: [Vitals]
    attributes: {MaxHealth: 200, Health: 200, Power: 20}
    inventory: {equipment: [Weapon, Body], size: 8, items: [null, null, Feather, Potion]}
    abilities:
      - {ability: Shoot, input: Input.Attack}
      - {ability: Taunt, input: Input.Taunt}
      - {ability: OpenDoor, input: Input.Open}
      - {ability: PickUp, input: Input.PickUp}
      - {ability: Drink, input: Input.Drink}
      - {ability: SharePotion, input: Input.Share}
      - Wear
      - Discard
      - CheatDeath
    immobile_if: {any: [State.Dead]}
    respawn: {when: {any: [State.Dead]}, after: 5}

effects:
  # Each adventurer has its own count on a monster.
  Threat: {duration: 6, stacking: {by: source, limit: 100}}
  Heal: {modifiers: [{attribute: Healing, magnitude: 100}], cues: [Cue.Healed]}
  Opened: {duration: infinite, granted_tags: [Door.Open], stacking: {limit: 1}}

step_lists:
  choose_slot:
    - wait_target_data: {targeting: {kind: struct, fields: {slot: {type: int, min: 2, max: 9}}}}

abilities:
  Action: {blocked_tags: [State.Dead]}

  Shoot:
    extends: Action
    activate_on: held
    cooldown: 0.4
    run:
      - wait_target_data: {targeting: {kind: line, range: 1200, filter: {team: enemies, tags: {all: [Monster]}}}}
      - apply_effect: {effect: Threat, to: targets}
      - apply_effect: {effect: Blow, to: targets}

  Taunt:
    extends: Action
    cooldown: 8
    run:
      - select: {targeting: {kind: sphere, radius: 900, filter: {tags: {all: [Monster]}}}}
      - repeat: {times: 10, do: [{apply_effect: {effect: Threat, to: targets}}]}

  OpenDoor:
    extends: Action
    run:
      - select: {targeting: {kind: sphere, radius: 300, filter: {tags: {all: [Door]}}}}
      - apply_effect: {effect: Opened, to: targets}

  PickUp: {extends: Action, run: [pick_up]}
  Wear: {extends: Action, run: [{call: choose_slot}, {move_item: {from: data.slot}}]}
  Discard: {extends: Action, cooldown: 20, run: [{call: choose_slot}, {drop_item: {slot: data.slot}}]}

  Drink:
    extends: Action
    when: source.Health < source.MaxHealth
    run: [{take_item: Potion}, {apply_effect: Heal}]

  SharePotion:
    extends: Action
    when: item_count(Potion) > 0
    run:
      - wait_target_data: {targeting: {kind: actor, range: 600, filter: {team: allies}}}
      - pass_item: Potion

  # The ward has left one point of health. The feather that gave it burns, and heals.
  CheatDeath:
    triggers: [{event: Event.Damaged}]
    required_tags: [State.Warded]
    when: source.Health <= 1
    run: [{take_item: Feather}, {apply_effect: Heal}]
