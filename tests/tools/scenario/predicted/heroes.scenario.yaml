content: ../../../../examples/heroes
scenarios:
  - name: a change of hero, and the new one's abilities
    level: Terrace
    actors: {hero: {pawn: Warden, team: 1, at: [-1900, 0, 88], control: client}}
    steps:
      - activate: {ability: RaiseBarrier}
      - wait: 0.1
      - activate: {ability: ChangeHero}
      - target_data: {ability: ChangeHero, enum: Shade}
      - wait: 0.1
      - activate: {ability: Vanish}
      - press: {input: Input.Second}
      - release: {input: Input.Second}
      - wait: 0.1
      - move: {direction: [0, 1]}
      - wait: 0.5
      - press: {input: Input.Second}
      - expect: {pawn: Shade, position: [-1900, 0, 88], tags: [State.Stealthed]}
      - wait: 1
  - name: a hook
    actors:
      warden: {pawn: Warden, team: 1}
      victim: {pawn: Shade, team: 2, at: [1200, 0, 88]}
    steps:
      - activate: {ability: Hook}
      - wait: 1
      - expect: {distance: {victim: {below: 200}}}
  - name: a turret
    actors: {tinker: {pawn: Tinker, team: 1}}
    steps:
      - activate: {ability: BuildTurret}
      - wait: 1
      - expect: {summons: {Turret: 1}}
