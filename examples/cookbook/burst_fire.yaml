effects:
  FillClip: {modifiers: [{attribute: item.Clip, op: override, magnitude: 7}]}
abilities:
  Burst:
    cost: {item.Clip: 1}
    blocked_tags: [State.Reloading]
    containers:
      Container.Bullet: {targeting: {kind: line, range: 5000}, effects: [Strike]}
    run: [{repeat: {times: 3, every: 0.1, do: [commit, {apply_container: Container.Bullet}]}}]
  Reload:
    when: item.Clip < 7
    owned_tags: [State.Reloading]
    run: [{wait: 1.5}, {apply_effect: FillClip}]
items:
  Carbine:
    attributes: {Clip: {default: 7, min: 0, max: 7}}
    abilities: [{ability: Burst, input: Input.Fire}, {ability: Reload, input: Input.Reload}]
pawns:
  Soldier: {attribute_sets: [Vitals], inventory: [Carbine]}
