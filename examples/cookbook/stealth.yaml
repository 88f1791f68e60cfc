effects:
  Vanished: {duration: 8, granted_tags: [State.Stealthed]}
  Lit: {duration: 2, granted_tags: [State.Revealed]}
abilities:
  Vanish: {cooldown: 12, run: [{apply_effect: Vanished}]}
  Flare:
    containers:
      Container.Light: {targeting: {kind: sphere, radius: 800, filter: {team: enemies}}, effects: [Lit]}
    run: [{apply_container: Container.Light}]
pawns:
  Rogue:
    attribute_sets: [Vitals]
    abilities: [Vanish]
    hidden_if: {all: [State.Stealthed], none: [State.Revealed]}
  Ward: {body: none, true_sight: {radius: 500}}
