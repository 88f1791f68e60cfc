# A player who cannot move, and three dummies whose centres are behind walls. Only one is hidden.
attribute_sets:
  Body: {MoveSpeed: 0}

abilities:
  Point:
    run: [{wait_target_data: {targeting: {kind: actor, range: 1500}}}]

pawns:
  Player: {attribute_sets: [Body], abilities: [Point]}
  Dummy: {attribute_sets: [Body]}

levels:
  Gaps:
    floor: true
    boxes:
      # Two of the arena's walls. From the spawn, a sliver shows between their ends.
      - {center: [0, 700, 150], half_extent: [25, 280, 150]}
      - {center: [750, 480, 150], half_extent: [200, 25, 150]}
      # One wall, with a window at the height of a head.
      - {center: [582, -200, 70], half_extent: [300, 25, 70]}
      - {center: [582, -200, 235], half_extent: [300, 25, 65]}
    spawns: [{at: [582, 421, 88]}]
    actors:
      - {pawn: Dummy, at: [-300, 1300, 88]}  # In the sliver
      - {pawn: Dummy, at: [582, -400, 88]}   # At the window
      - {pawn: Dummy, at: [-300, 700, 88]}

match: {pawn: Player, level: Gaps}
