# An ability for each kind of entity, and for each change that a HUD is told of.
attribute_sets:
  Core: {Health: {default: 100, min: 0, max: 150}, Mana: {default: 50, min: 0}}
  Mode: {Round: 3}
effects:
  Glow: {duration: 1000, cues: [Cue.Glow], stacking: {by: target, limit: 5}}
  Wound: {modifiers: [{attribute: Health, magnitude: -1}]}
abilities:
  Crouch: {owned_tags: [State.Crouched], run: [wait_input_release]}
  Shine: {run: [{apply_effect: Glow}]}
  Cleanse: {run: [{remove_effect: Glow}, {remove_effect: Cooldown.Rest}]}
  Rest: {cooldown: 1000, cost: {Mana: 5}}
  Shoot: {cost: {item.Arrows: 1}}
  Drop: {run: [{drop_item: Ring}]}
  Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
  Mark:
    run: [{wait_target_data: {targeting: {kind: ground, range: 1000}, confirmation: user_confirmed}}]
  Throw:
    containers: {Container.Hit: {effects: [Wound]}}
    run:
      - make_container_spec: {tag: Container.Hit, as: hit}
      - spawn_projectile: {spec: hit, speed: 10}
  Score: {run: [{add_score: {amount: 1}}]}
items:
  Bow: {attributes: {Arrows: 7}}
  Stick: {}
  Ring: {}
pawns:
  Hero:
    attribute_sets: [Core]
    abilities:
      [{ability: Crouch, input: Input.Crouch}, Shine, Cleanse, Rest, Shoot, Drop, Swap, Mark, Throw, Score]
    inventory: [Bow, Stick, Ring]
    crouch: {when: {all: [State.Crouched]}, half_height: 50}
  Door: {body: {box: [10, 100, 150]}}
levels:
  Field:
    floor: true
    spawns: [{at: [0, 0, 88]}]
    actors: [{pawn: Door, at: [0, 500, 150]}]
    areas: [{at: [0, -500, 50], radius: 40, effects: [Wound], respawn: 20}]
match: {pawn: Hero, teams: 2, score_limit: 2, attribute_sets: [Mode]}
