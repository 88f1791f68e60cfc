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
  - name: a turret and a swap
    actors:
      tinker: {pawn: Tinker, team: 1}
      other: {pawn: Shade, team: 1, at: [1000, 0, 88]}
    steps:
      - activate: {ability: BuildTurret}
      - activate: {ability: Swap}
      - wait: 1
      - expect: {position: [1000, 0, 88], summons: {Turret: 1}}
