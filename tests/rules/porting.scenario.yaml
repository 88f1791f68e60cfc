# Immunity by source, the order of activation, and the ways to GAS's results in docs/game/from-gas.md.
content:
  attribute_sets:
    Stats: {Wounds: 0, Power: 0, Copy: 0}
  effects:
    Cut: {modifiers: [{attribute: Wounds, magnitude: 1}]}
    Scorch: {tags: [Damage.Fire], modifiers: [{attribute: Wounds, magnitude: 10}]}
    Fuse: {duration: 1, on_expire: [Scorch]}
    Holy: {duration: infinite, immunity_from: {any: [Race.Demon, Ability.Curse]}}
    Fireproof: {duration: infinite, immunity: {any: [Damage.Fire]}, immunity_from: {any: [Race.Demon]}}
    Bleed:
      duration: 5
      period: 1
      execute_on_application: false
      stacking: {limit: 3}
      executions:
        - modifiers:
            - {attribute: Wounds, magnitude: 4 * stacks}
            - {attribute: Power, magnitude: 4}
    Cleared: {duration: 5, stacking: {limit: 1, clear_on_overflow: true}}
    InTurn: {modifiers: [{attribute: Power, magnitude: 5}, {attribute: Copy, magnitude: target.Power}]}
    AtOnce: {modifiers: [{attribute: Power, magnitude: 5}, {attribute: Copy, magnitude: snapshot(target.Power)}]}
  abilities:
    Curse:
      tags: [Ability.Curse]
      containers: {Hit: {targeting: {kind: sphere, radius: 1000}, effects: [Cut]}}
      run: [{apply_container: Hit}]
    Lob:
      containers: {Hit: {effects: [Cut]}}
      run: [{make_container_spec: {tag: Hit, as: shot}}, {spawn_projectile: {spec: shot, speed: 500}}]
    Channel: {stay_active: true, tags: [Ability.Channel], on_end: [{send_event: Event.Ended}]}
    Parting: {tags: [Ability.Parting], triggers: [{event: Event.Ended}], run: [{apply_effect: Cut}]}
    Silence: {stay_active: true, cancels: [Ability.Channel], blocks: [Ability.Parting]}
  pawns:
    Hero: {attribute_sets: [Stats], abilities: [Curse, Lob, Channel, Parting, Silence]}
scenarios:
  - name: E5 immunity_from tests the tags of the source and of its ability
    actors: &pair {me: {pawn: Hero}, foe: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - apply_effect: {effect: Holy, to: foe}
      - apply_effect: {effect: Cut, from: me, to: foe}
      - activate: {ability: Curse}
      - add_tag: {tag: Race.Demon.Imp}
      - apply_effect: {effect: Cut, from: me, to: foe}
      - expect: {actor: foe, attributes: {Wounds: 1}}
  - name: E5 the source's tags are those that it had as the spec was made
    actors: *pair
    steps:
      - apply_effect: {effect: Holy, to: foe}
      - add_tag: {tag: Race.Demon}
      - activate: {ability: Lob}
      - remove_tag: {tag: Race.Demon}
      - wait: 2
      - expect: {actor: foe, attributes: {Wounds: 0}}
      - activate: {ability: Lob}
      - add_tag: {tag: Race.Demon}
      - wait: 2
      - expect: {actor: foe, attributes: {Wounds: 1}}
  - name: E5 immunity and immunity_from must both match, and a child has its parent's source
    actors: *pair
    steps:
      - apply_effect: {effect: Fireproof, to: foe}
      - apply_effect: {effect: Scorch, from: me, to: foe}
      - add_tag: {tag: Race.Demon}
      - apply_effect: {effect: Cut, from: me, to: foe}
      - apply_effect: {effect: Fuse, from: me, to: foe}
      - despawn: {actor: me}
      - wait: 1
      - expect: {actor: foe, attributes: {Wounds: 11}}
  - name: E9 an execution scales with the stacks only where it says so
    actors: *pair
    steps:
      - apply_effect: {effect: Bleed}
      - apply_effect: {effect: Bleed}
      - wait: 1
      - expect: {attributes: {Wounds: 8, Power: 4}}
  - name: E12 clear_on_overflow needs no deny_overflow
    actors: *pair
    steps:
      - apply_effect: {effect: Cleared}
      - apply_effect: {effect: Cleared}
      - expect: {stacks: {Cleared: 0}}
  - name: E1 a modifier sees those before it, unless it takes a snapshot
    actors: *pair
    steps:
      - apply_effect: {effect: InTurn}
      - expect: {attributes: {Copy: 5}}
      - apply_effect: {effect: AtOnce, to: foe}
      - expect: {actor: foe, attributes: {Copy: 0}}
  - name: B4 blocking starts before cancelling
    actors: *pair
    steps:
      - activate: {ability: Channel}
      - activate: {ability: Silence}
      - expect: {inactive: [Channel], attributes: {Wounds: 0}}
