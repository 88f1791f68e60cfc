# What games need beyond the rules: charges, cooldown changes, combos, levels, ammunition and death.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, max: 100, tag_at_min: State.Dead, event_at_min: Event.Death}
      Damage: {meta: true, drains: [Health], event: Event.Damaged}
      Haste: 0
      Count: 0
  effects:
    Tally: {modifiers: [{attribute: Count, magnitude: level}]}
    Hasten: {duration: infinite, modifiers: [{attribute: Haste, magnitude: 0.25}]}
    Burn: {duration: 2, period: 1, execute_on_application: false, modifiers: [{attribute: Damage, magnitude: 10}], on_expire: [Tally]}
    Scorch: {tags: [Damage.Fire], modifiers: [{attribute: Damage, magnitude: 30}]}
    Cut: {tags: [Damage.Physical], modifiers: [{attribute: Damage, magnitude: 60}]}
  montages:
    Jab: {length: 1, notifies: [{at: 0.5, event: Event.Combo.Open}]}
  abilities:
    Dash: {cooldown: {duration: 2, charges: 3}}
    Nova: {cooldown: {duration: 8 * (1 - source.Haste)}}
    Refund: {run: [{change_time_left: {query: {any: [Cooldown.Nova]}, add: -3}}]}
    Reset: {run: [{remove_effect: {query: {any: [Cooldown]}}}]}
    Stoke: {run: [{change_time_left: {effect: Burn, multiply: 3}}]}
    Douse: {run: [{change_time_left: {effect: Burn, override: 0}}]}
    Queued: {cooldown: 1, input_buffer: 0.25, run: [{apply_effect: Tally}]}
    Combo:
      run:
        - play_montage:
            montage: Jab
            on_event:
              - wait_input_press:
                  buffer: 0.2
                  timeout: 0.3
                  on_press: [{apply_effect: Tally}]
                  on_timeout: [{apply_effect: {effect: Tally, level: 100}}]
    Strike: {run: [{apply_effect: Tally}]}
    Study: {run: [{level_ability: {ability: Strike, max: 3}}]}
    Learn: {run: [{grant_ability: {ability: FireWard, level: 2}}]}
    FireWard:
      triggers: [{event: Event.Damaged, source_tags: {any: [Damage.Fire]}}]
      run: [{apply_effect: {effect: Tally, level: event.magnitude}}]
    Shoot: {cost: {item.Clip: 1}}
    Swap: {run: [{wait_target_data: {targeting: {kind: item_switch}, on_valid: [switch_item]}}]}
    Channel: {stay_active: true, blocked_tags: [State.Dead], cancel_if: {any: [State.Dead]}}
    SecondWind: {triggers: [{event: Event.Death}], cooldown: 60, run: [{wait: 0.5}, respawn]}
  items:
    Pistol: {abilities: [Shoot], attributes: {Clip: {default: 2, min: 0, max: 2}}}
    Rifle: {abilities: [Shoot], attributes: {Clip: {default: 30, min: 0, max: 30}}}
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities:
        [Dash, Nova, Refund, Reset, Stoke, Douse, Study, Learn, Swap, Channel,
         {ability: Strike, input: Input.Strike}, {ability: Queued, input: Input.Queued}, {ability: Combo, input: Input.Combo}]
      inventory: [Pistol, Pistol, Rifle]
      respawn: {when: {any: [State.Dead]}, after: 3}

scenarios:
  - name: charges are spent at will and come back one at a time
    actors: &one {a: {pawn: Hero}}
    steps:
      - activate: {ability: Dash}
      - wait: 0.5
      - activate: {ability: Dash}
      - expect: {activation: ok, charges: {Dash: 1}, cooldown: {Dash: 0}}
      - activate: {ability: Dash}
      - activate: {ability: Dash}
      - expect: {activation: on_cooldown, charges: {Dash: 0}, cooldown: {Dash: 1.5}}
      - wait: 1.5
      - expect: {charges: {Dash: 1}, cooldown: {Dash: 0}}
      - wait: 3.9
      - expect: {charges: {Dash: 2}}
      - wait: 0.1
      - expect: {charges: {Dash: 3}}
  - name: cooldown reduction is read when the cooldown starts
    actors: *one
    steps:
      - apply_effect: {effect: Hasten}
      - activate: {ability: Nova}
      - remove_effect: {effect: Hasten}
      - expect: {cooldown: {Nova: 6}}
  - name: a running cooldown can be shortened, to nothing, or reset
    actors: *one
    steps:
      - activate: {ability: Nova}
      - activate: {ability: Refund}
      - expect: {cooldown: {Nova: 5}}
      - wait: 3
      - activate: {ability: Refund}
      - activate: {ability: Nova}
      - expect: {activation: ok, cooldown: {Nova: 8}}
      - activate: {ability: Reset}
      - expect: {cooldown: {Nova: 0}}
  - name: a lengthened effect keeps its beat
    actors: *one
    steps:
      - apply_effect: {effect: Burn}
      - wait: 1.5
      - activate: {ability: Stoke}
      - wait: 1.4
      - expect: {attributes: {Health: 80}, stacks: {Burn: 1}}
      - wait: 0.1
      - expect: {attributes: {Health: 70, Count: 1}, stacks: {Burn: 0}}
  - name: an effect with no time left expires
    actors: *one
    steps:
      - apply_effect: {effect: Burn}
      - activate: {ability: Douse}
      - expect: {attributes: {Health: 100, Count: 1}, stacks: {Burn: 0}}
  - name: a press shortly before a cooldown ends is kept, and an earlier one is not
    actors: *one
    steps:
      - press: &queued {input: Input.Queued}
      - release: *queued
      - wait: 0.8
      - press: *queued
      - release: *queued
      - wait: 0.2
      - expect: {attributes: {Count: 2}, cooldown: {Queued: 1}}
      - wait: 0.7
      - press: *queued
      - release: *queued
      - wait: 1
      - expect: {attributes: {Count: 2}}
  - name: a combo window takes a press inside it
    actors: *one
    steps:
      - press: &combo {input: Input.Combo}
      - release: *combo
      - wait: 0.7
      - press: *combo
      - wait: 1
      - expect: {attributes: {Count: 1}}
  - name: a combo window takes a press from just before it opened
    actors: *one
    steps:
      - press: *combo
      - release: *combo
      - wait: 0.4
      - press: *combo
      - expect: {attributes: {Count: 0}}
      - wait: 0.1
      - expect: {attributes: {Count: 1}}
  - name: a combo window takes no press that is too early or too late
    actors: *one
    steps:
      - press: *combo
      - release: *combo
      - wait: 0.2
      - press: *combo
      - release: *combo
      - wait: 0.7
      - press: *combo
      - expect: {attributes: {Count: 100}}
  - name: an ability levels up to its limit, keeps its input, and keeps its level through death
    actors: *one
    steps:
      - activate: {ability: Study}
      - activate: {ability: Study}
      - activate: {ability: Study}
      - set_attribute: {attribute: Health, value: 0}
      - wait: 3
      - press: {input: Input.Strike}
      - expect: {attributes: {Count: 3}}
  - name: each item has its own ammunition, which it keeps while put away
    actors: *one
    steps:
      - activate: {ability: Shoot}
      - activate: {ability: Shoot}
      - activate: {ability: Shoot}
      - expect: {activation: cost, attributes: {item.Clip: 0}}
      - activate: {ability: Swap}
      - activate: {ability: Shoot}
      - expect: {equipped: 1, attributes: {item.Clip: 1}}
      - activate: {ability: Swap}
      - expect: {equipped: 2, attributes: {item.Clip: 30}}
      - activate: {ability: Swap}
      - expect: {equipped: 0, attributes: {item.Clip: 0}}
  - name: A5 a damage event carries the tags of its effect
    actors: *one
    steps:
      - activate: {ability: Learn}
      - apply_effect: {effect: Cut}
      - apply_effect: {effect: Scorch}
      - apply_effect: {effect: Scorch}
      - expect: {attributes: {Health: 0, Count: 40}}
  - name: death cancels and blocks until the respawn
    actors: *one
    steps:
      - activate: {ability: Channel}
      - set_attribute: {attribute: Health, value: 0}
      - activate: {ability: Channel}
      - expect: {activation: blocked_tags, inactive: [Channel]}
      - wait: 3
      - activate: {ability: Channel}
      - expect: {activation: ok, attributes: {Health: 100}}
  - name: an ability can respawn its owner, and the pawn's own countdown stops
    actors: *one
    steps:
      - grant: {ability: SecondWind}
      - set_attribute: {attribute: Health, value: 0}
      - wait: 0.5
      - expect: {attributes: {Health: 100}, inactive: [SecondWind]}
      - apply_effect: {effect: Cut}
      - wait: 3
      - expect: {attributes: {Health: 40}}
