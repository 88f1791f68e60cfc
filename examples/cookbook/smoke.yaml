abilities:
  ThrowSmoke: {cooldown: 10, run: [{spawn_pawn: {pawn: Smoke, offset: [400, 0, 0], lifetime: 6}}]}
pawns:
  Smoke:
    body: {box: [250, 250, 200], blocks: [sight]}
