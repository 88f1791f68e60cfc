# What mana buys. No spell harms its caster or the caster's team.

curves:
  FireballDamage: {1: 25, 5: 45}

effects:
  Scorch:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: curve(FireballDamage) * snapshot(source.SpellPower)}]
    cues: [Cue.Impact.Fire]
  Shrapnel:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: 35}]
    cues: [Cue.Impact.Explosion]
  Shock:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: 18 * snapshot(source.SpellPower)}]
    cues: [Cue.Impact.Lightning]
  Crush:
    tags: [Effect.Harmful]
    modifiers: [{attribute: Damage, magnitude: 45 * snapshot(source.SpellPower)}]
    cues: [Cue.Impact.Meteor]
  Poison:
    tags: [Effect.Harmful]
    duration: 4
    period: 1
    execute_on_application: false
    stacking: {by: target, limit: 3, period: keep}
    modifiers: [{attribute: Damage, magnitude: 3}]
    granted_tags: [State.Poisoned]
    remove_if: {any: [State.Dead]}
    cues: [Cue.Poisoned]
  # A pool takes no held modifier, so this raises its maximum for a while and fills it once.
  Barrier:
    duration: 5
    modifiers: [{attribute: MaxShield, magnitude: 40}]
    on_apply: [FillBarrier]
    granted_tags: [State.Shielded]
    cues: [Cue.Shielded]
  FillBarrier:
    modifiers: [{attribute: Shield, magnitude: 40}]

abilities:
  # The projectile carries the spec, so it hurts as much as when it was thrown.
  Fireball:
    cost: {Mana: 20}
    cooldown: 2
    blocked_tags: &helpless [State.Dead, State.Stunned]
    containers:
      Container.Payload: {effects: [Scorch]}
    run:
      - &load {make_container_spec: {tag: Container.Payload, as: payload}}
      - spawn_projectile:
          spec: payload
          speed: 1800
          radius: 20
          gravity: 0
          range: 4000
          filter: &enemies {team: enemies}

  Grenade:
    cost: {Mana: 25}
    cooldown: 6
    blocked_tags: *helpless
    containers:
      Container.Payload: {effects: [Shrapnel]}
    run:
      - *load
      - spawn_projectile:
          spec: payload
          speed: 1200
          radius: 10
          gravity: 980
          range: 4000
          bounce: 0.4
          fuse: 1.5
          explode: {radius: 300}
          filter: *enemies

  PoisonDart:
    cost: {Mana: 8}
    cooldown: 0.8
    blocked_tags: *helpless
    containers:
      Container.Payload: {effects: [Poison]}
    run:
      - *load
      - spawn_projectile:
          {spec: payload, speed: 3000, radius: 15, gravity: 0, range: 2500, filter: *enemies}

  # The player picks the first victim. From there it jumps three times, to the nearest new one.
  ChainLightning:
    cost: {Mana: 30}
    cooldown: 5
    blocked_tags: *helpless
    containers:
      Container.Arc:
        targeting:
          kind: sphere
          at: target
          radius: 600
          max_targets: 1
          exclude: already_hit
          filter: *enemies
        effects: [Shock]
    run:
      - wait_target_data:
          targeting: {kind: actor, range: 1500, filter: *enemies}
          on_valid:
            - if: {when: target_count == 0, then: [cancel]}
            - commit
            - apply_effect: {effect: Shock, to: targets}
            - repeat: {times: 3, every: 0.1, do: [{apply_container: Container.Arc}]}

  # Paid for only once its place is confirmed. It lands a second later, so it can be dodged.
  Meteor:
    cost: {Mana: 50}
    cooldown: 10
    blocked_tags: *helpless
    cancel_if: {any: *helpless}
    owned_tags: [State.Aiming]
    containers:
      Container.Payload: {effects: [Crush, Stun]}
    run:
      - wait_target_data:
          targeting: {kind: ground, range: 2000}
          confirmation: user_confirmed
          timeout: 10
          on_valid:
            - commit
            - *load
            - spawn_area: {spec: payload, radius: 350, delay: 1, filter: *enemies}

  Shield:
    cost: {Mana: 25}
    cooldown: 12
    blocked_tags: *helpless
    run: [{apply_effect: Barrier}]
