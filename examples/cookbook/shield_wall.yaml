abilities:
  RaiseWall: {cooldown: 10, run: [{spawn_pawn: {pawn: ShieldWall, offset: [200, 0, 0], lifetime: 8}}]}
pawns:
  ShieldWall:
    attribute_sets: [Vitals]
    body: {box: [10, 300, 150], blocks: [shots], against: enemies}
