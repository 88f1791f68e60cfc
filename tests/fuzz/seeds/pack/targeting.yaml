effects:
  Mark: {duration: 1}
montages:
  Swing:
    length: 0.5
    blend_out: 0.1
    sections: {Start: 0, Loop: {at: 0.2, next: Loop}}
    notifies: [{at: 0.1, event: Hit.Box}, {at: 0.3, event: Hit.Cone}]
abilities:
  Melee:
    containers:
      Hit.Box: {targeting: {kind: box, range: 600, half_extent: [30, 60, 60]}, effects: [Mark]}
      Hit.Cone: {targeting: {kind: cone, range: 600, angle: 60}, effects: [Mark]}
    run:
      - play_montage: {montage: Swing, rate: 1.5, on_event: [apply_container]}
      - wait_input_press: {buffer: 0.1, timeout: 0.3, on_timeout: [{jump_to_section: Start}]}
  Shoot:
    run:
      - wait_target_data:
          targeting: {kind: line, range: 900, radius: 5, max_hits: 2, count: 3, spread: 4}
          tolerance: 5
          max_rewind: 0.5
          on_mismatch: replace
          on_valid: [{apply_effect: {effect: Mark, to: targets}}]
      - wait_target_data: {targeting: {kind: sphere, radius: 600, max_targets: 2}, timeout: 0.3}
  Choose:
    run:
      - wait_target_data: {targeting: {kind: ground, range: 900}, confirmation: user_confirmed}
      - wait_target_data: {targeting: {kind: actor, range: 900}, on_valid: [face_target]}
      - wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}
      - wait_target_data: {targeting: {kind: struct, fields: {n: {type: int, min: 0, max: 9}}}}
      - wait_target_data:
          targeting: {kind: enum, values: [Forward, Backward, Left, Right], server: input_direction}
          on_valid: [{switch: {Left: [{give_item: {item: Gun, slot: 2}}], Right: [{take_item: Gun}]}}]
items: {Gun: {}}
pawns:
  Hero: {abilities: [Melee, Shoot, Choose], inventory: [Gun, Gun], zones: {Head: {above: 55}}}
levels:
  Yard: {floor: true, spawns: [{at: [0, 0, 88]}, {at: [400, 0, 88]}]}
match: {pawn: Hero, level: Yard}
