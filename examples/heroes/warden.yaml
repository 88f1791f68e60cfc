# The Warden drags enemies in, and shields its team.

pawns:
  Warden:
    extends: Hero
    attributes: {Armour: 50, MoveSpeed: 520}
    abilities:
      - {ability: Scattergun, input: Input.Attack}
      - {ability: Hook, input: Input.First}
      - {ability: RaiseBarrier, input: Input.Second}
      - {ability: Quake, input: Input.Ultimate}
  Barrier:
    attribute_sets: [Vitals]
    body: {box: [10, 250, 140], blocks: [shots], against: enemies}

abilities:
  Scattergun:
    extends: Weapon
    cooldown: 0.7
    run:
      - wait_target_data:
          targeting: {kind: line, range: 1200, count: 6, spread: 8, pattern: fixed, filter: {team: enemies}}
      - call: {list: wound, with: {amount: 9}}

  Hook:
    extends: Action
    cooldown: 7
    run:
      - wait_target_data: {targeting: {kind: line, range: 1500, radius: 25, filter: {team: enemies}}}
      - select: {where: is_player(target)}
      - pull: {speed: 2500, stop_within: 150}
      - apply_effect: {effect: Stun, to: targets}

  RaiseBarrier:
    extends: Action
    cooldown: 10
    run: [{spawn_pawn: {pawn: Barrier, offset: [200, 0, 0], lifetime: 6, limit: 1}}]

  Quake:
    extends: Ultimate
    run:
      - select: {targeting: {kind: sphere, radius: 700, filter: {team: enemies}}}
      - launch: {to: targets, speed: 500, up: 400}
      - call: {list: wound, with: {amount: 90}}
