# A player who cannot move, with a shotgun whose pellets a client can work out.
attribute_sets:
  Body: {MoveSpeed: 0}

abilities:
  Scatter:
    run:
      - wait_target_data:
          targeting: {kind: line, range: 1500, count: 8, spread: 12, pattern: fixed}

pawns:
  Player: {attribute_sets: [Body], abilities: [Scatter]}
  Dummy: {attribute_sets: [Body]}

levels:
  Booth:
    floor: true
    spawns: [{at: [0, 0, 88]}]
    actors: [{pawn: Dummy, at: [500, 0, 88]}]

match: {pawn: Player, level: Booth}
