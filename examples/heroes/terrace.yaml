# A court of 44 by 24 metres with the hill in its middle. A screen hides each spawn.

levels:
  Terrace:
    floor: true
    boxes:
      # The outer walls
      - {center: [-2225, 0, 300], half_extent: [25, 1250, 300]}
      - {center: [2225, 0, 300], half_extent: [25, 1250, 300]}
      - {center: [0, -1225, 300], half_extent: [2200, 25, 300]}
      - {center: [0, 1225, 300], half_extent: [2200, 25, 300]}
      # The screens
      - {center: [-1450, 0, 200], half_extent: [25, 550, 200]}
      - {center: [1450, 0, 200], half_extent: [25, 550, 200]}
      # The hill, and cover beside it
      - {center: [0, 0, 15], half_extent: [450, 450, 15]}
      - {center: [-600, 650, 150], half_extent: [150, 60, 150]}
      - {center: [600, -650, 150], half_extent: [150, 60, 150]}
    places: {Hill: [0, 0, 30], WestSpawn: [-1900, 0, 0], EastSpawn: [1900, 0, 0]}
    spawns:
      - {at: [-1900, 0, 88], team: 1}
      - {at: [-1900, -250, 88], team: 1}
      - {at: [-1900, 250, 88], team: 1}
      - {at: [1900, 0, 88], yaw: 180, team: 2}
      - {at: [1900, 250, 88], yaw: 180, team: 2}
      - {at: [1900, -250, 88], yaw: 180, team: 2}
