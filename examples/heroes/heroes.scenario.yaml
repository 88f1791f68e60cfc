# With players on both teams a warm-up begins, so most of these fight a dummy that the server owns.
content: .
scenarios:
  - name: armour softens every kind of damage
    actors:
      shade: {pawn: Shade, team: 1}
      warden: {pawn: Warden, team: 2, at: [600, 0, 88], control: server}
    steps:
      - press: {input: Input.Attack}
      - release: {input: Input.Attack}
      - wait: 0.5
      - expect: {actor: warden, attributes: {Health: 180}}

  - name: a barrier stops enemies' shots and lets its own side's through
    actors:
      warden: {pawn: Warden, team: 1}
      enemy: {pawn: Tinker, team: 2, at: [700, 0, 88], yaw: 180, control: server}
    steps:
      - activate: {ability: RaiseBarrier}
      - name: {as: barrier, pawn: Barrier, of: warden}
      - wait: 0.5
      - activate: {actor: enemy, ability: Beam}
      - activate: {ability: Scattergun}
      - wait: 0.1
      - expect: {attributes: {Health: 200}}
      - expect: {actor: barrier, attributes: {Health: 196}}
      - expect: {actor: enemy, attributes: {Health: {below: 200}}}
      - wait: 6
      - expect: {gone: [barrier]}

  - name: a hook drags its victim in and stuns it
    actors:
      warden: {pawn: Warden, team: 1}
      victim: {pawn: Shade, team: 2, at: [1200, 0, 88]}
    steps:
      - activate: {ability: Hook}
      - wait: 0.6
      - expect: {actor: victim, distance: {warden: {at_least: 140, at_most: 160}}, tags: [State.Stunned]}

  - name: a beam ramps for each attacker apart
    actors:
      first: {pawn: Tinker, team: 1}
      second: {pawn: Tinker, team: 1, at: [1200, 0, 88], yaw: 180}
      victim: {pawn: Tinker, team: 2, at: [600, 0, 88], control: server}
    steps:
      - press: {input: Input.Attack}
      - wait: 0.5
      - release: {input: Input.Attack}
      - expect: {actor: victim, attributes: {Health: 182}}
      - activate: {actor: second, ability: Beam}
      - expect: {actor: victim, attributes: {Health: 178}}

  - name: a turret picks the weakest, and charges its builder's ultimate
    actors:
      tinker: {pawn: Tinker, team: 1}
      sound: {pawn: Tinker, team: 2, at: [500, 200, 88]}
      hurt: {pawn: Tinker, team: 2, at: [900, -200, 88]}
    steps:
      - wait: 5.1
      - set_attribute: {actor: hurt, attribute: Health, value: 100}
      - activate: {ability: BuildTurret}
      - wait: 0.7
      - expect: {summons: {Turret: 1}, attributes: {Charge: 6}}
      - expect: {actor: hurt, attributes: {Health: 82}}
      - expect: {actor: sound, attributes: {Health: 200}}

  - name: a swap changes places
    actors:
      tinker: {pawn: Tinker, team: 1}
      other: {pawn: Shade, team: 2, at: [1000, 0, 88]}
    steps:
      - activate: {ability: Swap}
      - wait: 0.1
      - expect: {position: [1000, 0, 88]}
      - expect: {actor: other, position: [0, 0, 88]}

  - name: stealth lasts until a knife is thrown
    actors:
      shade: {pawn: Shade, team: 1}
      enemy: {pawn: Warden, team: 2, at: [600, 0, 88], control: server}
    steps:
      - activate: {ability: Vanish}
      - expect: {actor: enemy, does_not_see: [shade]}
      - activate: {ability: Knives}
      - expect: {actor: enemy, sees: [shade]}

  - name: a recall goes back to where it was marked
    actors: {shade: {pawn: Shade, team: 1}}
    steps:
      - press: {input: Input.Second}
      - release: {input: Input.Second}
      - wait: 0.1
      - move: {direction: [1, 0]}
      - wait: 1
      - move: {direction: [0, 0]}
      - wait: 0.5
      - expect: {position: [{above: 500}, 0, 88]}
      - press: {input: Input.Second}
      - expect: {position: [0, 0, 88]}

  - name: an ultimate's charge outlasts death and a change of hero
    level: Terrace
    actors: {hero: {pawn: Warden, team: 1, at: [-1900, 0, 88], control: client}}
    steps:
      - set_attribute: {attribute: Charge, value: 100}
      - apply_effect: {effect: Wound, caller: {Data.Damage: 1000}}
      - wait: 5
      - activate: {ability: ChangeHero}
      - target_data: {ability: ChangeHero, enum: Tinker}
      - wait: 0.5
      - expect: {pawn: Tinker, attributes: {Charge: 100, Health: 200}, not_granted: [Quake]}
      - activate: {ability: Overclock}
      - expect: {attributes: {Charge: 0}, tags: [State.Overclocked]}

  - name: a hero is changed only at the spawn
    level: Terrace
    actors: {hero: {pawn: Warden, team: 1, at: [-1000, 0, 88]}}
    steps:
      - wait: 1
      - activate: {ability: ChangeHero}
      - expect: {activation: condition}

  - name: nobody is hurt in the warm-up
    level: Terrace
    actors:
      west: {team: 1, at: [-800, 0, 88]}
      east: {team: 2, at: [800, 0, 88]}
    steps:
      - apply_effect: {effect: Wound, to: east, from: west, caller: {Data.Damage: 50}}
      - expect: {actor: match, tags: [Round.WarmUp]}
      - expect: {actor: east, attributes: {Health: 200}}

  - name: a contested hill goes to overtime, and two rounds win the match
    level: Terrace
    actors:
      west: {team: 1, at: [-1900, 0, 88]}
      east: {team: 2, at: [1900, 0, 88]}
    steps:
      - wait: 6
      - teleport: {at: [0, 0, 118]}
      - wait: 4
      - expect: {actor: match, attributes: {HillOwner: 1, RoundNumber: 1}}
      - teleport: {actor: east, at: [100, 0, 118]}
      - wait: 26
      - expect: {actor: match, tags: [Round.Overtime], team_scores: [0, 0]}
      - teleport: {actor: east, at: [1000, 0, 88]}
      - wait: 6
      - expect: {actor: match, attributes: {HillOwner: 0, RoundNumber: 2}, team_scores: [1, 0], winner: undecided}
      - expect: {position: [{below: -1800}, {at_least: -250, at_most: 250}, 88]}
      - teleport: {at: [0, 0, 118]}
      - wait: 30
      - expect: {team_scores: [2, 0], winner: 1}
