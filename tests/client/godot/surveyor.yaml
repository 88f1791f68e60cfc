# The rest of the pack for an exported level: a pawn whose targeting says where its aim lands.
abilities:
  Point:
    run:
      - wait_target_data:
          targeting: {kind: ground, range: 10000}
          confirmation: user_confirmed
          timeout: 600
pawns:
  Surveyor: {abilities: [Point]}
  Dummy: {movement: {half_height: 50, eye_height: 40}}
match: {pawn: Surveyor, teams: 1}
