content: .

scenarios:
  - name: the rifle fires four shots a second while the trigger is held
    actors: &duel
      a: {pawn: Gladiator, team: 1}
      b: {pawn: Gladiator, team: 2, at: [400, 0, 88]}
    steps:
      - aim: {at: b}
      - press: {input: Input.Attack}
      - wait: 0.9
      - release: {input: Input.Attack}
      - wait: 1
      - expect: {cues: {Cue.Fire.Rifle: 4}}
      - expect: {actor: b, attributes: {Health: 60}}

  - name: a head above a crate can be hit, and for more
    level: Yard
    actors:
      a: {pawn: Gladiator, team: 1, at: [-300, 850, 88], control: client}
      b: {pawn: Gladiator, team: 2, at: [-1300, 850, 88]}
    steps:
      - aim: {at: b}
      - activate: {ability: RifleShot}
      - target_data: {ability: RifleShot, hits: [b]}
      - expect: {target_data: no_line_of_sight}
      - wait: 0.3
      - aim: {at: [-1300, 850, 160]}
      - activate: {ability: RifleShot}
      - target_data: {ability: RifleShot, hits: [b]}
      - expect: {actor: b, attributes: {Health: 85}}

  - name: at close range all eight pellets land
    actors:
      a: {pawn: Gladiator, team: 1}
      b: {pawn: Gladiator, team: 2, at: [200, 0, 88]}
    steps:
      - activate: {ability: SwitchWeapon}
      - aim: {at: b}
      - press: {input: Input.Attack}
      - expect: {actor: b, attributes: {Health: 52}}

  - name: switching weapons rebinds the attack input
    actors: {a: {pawn: Gladiator, control: client}}
    steps:
      - activate: {ability: SwitchWeapon}
      - target_data: {ability: SwitchWeapon, item_switch: {from: 0, to: 2}}
      - press: {input: Input.Attack}
      - expect:
          equipped: 2
          active: [SwordCombo]
          not_granted: [RifleShot]
          attributes: {MoveSpeed: 690}

  - name: one press of the sword is one swing
    actors: &brawl
      a: {pawn: Gladiator, team: 1, control: client}
      b: {pawn: Gladiator, team: 2, at: [150, 0, 88]}
    steps:
      - &switch {activate: {ability: SwitchWeapon}}
      - &to_sword {target_data: {ability: SwitchWeapon, item_switch: {from: 0, to: 2}}}
      - &attack {press: {input: Input.Attack}}
      - wait: 0.5
      - expect: {inactive: [SwordCombo]}
      - expect: {actor: b, attributes: {Health: 80}}

  - name: a press during each swing chains all three, and the last one stuns
    actors: *brawl
    steps:
      - *switch
      - *to_sword
      - *attack
      - &let_go {release: {input: Input.Attack}}
      - wait: 0.3
      - *attack
      - *let_go
      - wait: 0.5
      - *attack
      - expect: {actor: b, attributes: {Health: 60}, no_tags: [State.Stunned]}
      - wait: 0.5
      - expect: {actor: b, attributes: {Health: 25}, tags: [State.Stunned]}
      - wait: 0.4
      - expect: {inactive: [SwordCombo]}
