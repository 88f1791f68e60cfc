# For clients that shoot at each other, crouch, and run into bodies.
attribute_sets:
  Core: {Hits: 0}
effects:
  Struck: {modifiers: [{attribute: Hits, magnitude: 1}], cues: [Cue.Struck]}
  Low: {duration: 0.7, granted_tags: [State.Crouched]}
abilities:
  Bolt:
    containers: &bolt {Container.Hit: {effects: [Struck]}}
    run:
      - &load {make_container_spec: {tag: Container.Hit, as: shot}}
      - spawn_projectile: {spec: shot, speed: 2500, radius: 5, range: 1500}
  UnfairBolt:
    containers: *bolt
    run: [*load, {spawn_projectile: {spec: shot, speed: 2500, radius: 5, range: 1500, max_rewind: 0}}]
  Rifle:
    run:
      - wait_target_data:
          targeting: {kind: line, range: 3000}
          on_valid: [{apply_effect: {effect: Struck, to: targets}}]
  Duck: {run: [{apply_effect: Low}]}
  Fence: {run: [{spawn_pawn: {pawn: Fence, offset: [173.3, 0, 0]}}]}
pawns:
  Shooter:
    attribute_sets: [Core]
    abilities: [Bolt, UnfairBolt, Rifle, Duck, Fence]
    crouch: {when: {all: [State.Crouched]}}
  Fence: {body: {box: [10, 3000, 150]}}
levels:
  Range:
    floor: true
    spawns: [{at: [0, 0, 88], team: 1}, {at: [900, 0, 88], team: 2}]
match: {teams: 2}
