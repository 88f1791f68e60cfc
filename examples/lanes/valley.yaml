# A lane of 70 metres, with a thicket on each side of its middle to hide behind.

levels:
  Valley:
    floor: true
    boxes:
      # The outer walls
      - {center: [-3525, 0, 300], half_extent: [25, 1150, 300]}
      - {center: [3525, 0, 300], half_extent: [25, 1150, 300]}
      - {center: [0, -1125, 300], half_extent: [3500, 25, 300]}
      - {center: [0, 1125, 300], half_extent: [3500, 25, 300]}
      # The thickets
      - {center: [0, -600, 150], half_extent: [600, 60, 150]}
      - {center: [0, 600, 150], half_extent: [600, 60, 150]}
    places:
      WestGate: [-2200, 0, 0]
      EastGate: [2200, 0, 0]
      WestShop: [-3200, 0, 0]
      EastShop: [3200, 0, 0]
    routes:
      Eastward: [[0, 0, 0], EastGate]
      Westward: [[0, 0, 0], WestGate]
    spawns:
      - {at: [-3200, -300, 88], team: 1}
      - {at: [-3200, 300, 88], team: 1}
      - {at: [3200, 300, 88], yaw: 180, team: 2}
      - {at: [3200, -300, 88], yaw: 180, team: 2}
    actors:
      - {pawn: Tower, at: [-1300, 250, 200], team: 1}
      - {pawn: Base, at: [-2600, 0, 120], team: 1}
      - {pawn: Tower, at: [1300, -250, 200], team: 2}
      - {pawn: Base, at: [2600, 0, 120], team: 2}
