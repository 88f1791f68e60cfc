# Three rooms in a row, with a door between each and the next: a hall, the ghouls' den, and the tomb.

levels:
  Crypt:
    floor: true
    boxes:
      # The outer walls
      - {center: [-25, 0, 200], half_extent: [25, 950, 200]}
      - {center: [5025, 0, 200], half_extent: [25, 950, 200]}
      - {center: [2500, -925, 200], half_extent: [2500, 25, 200]}
      - {center: [2500, 925, 200], half_extent: [2500, 25, 200]}
      # Each side of the two doorways
      - {center: [1000, -550, 200], half_extent: [25, 350, 200]}
      - {center: [1000, 550, 200], half_extent: [25, 350, 200]}
      - {center: [3000, -550, 200], half_extent: [25, 350, 200]}
      - {center: [3000, 550, 200], half_extent: [25, 350, 200]}
      # Pillars
      - {center: [2000, 0, 200], half_extent: [80, 80, 200]}
      - {center: [3900, -400, 200], half_extent: [80, 80, 200]}
      - {center: [3900, 400, 200], half_extent: [80, 80, 200]}
    places: {Grave: [4800, 600, 0]}
    spawns:
      - {at: [250, -120, 88]}
      - {at: [250, 120, 88]}
      - {at: [450, -300, 88]}
      - {at: [450, 300, 88]}
    actors:
      - {pawn: Door, at: [1000, 0, 200]}
      - {pawn: Door, at: [3000, 0, 200]}
      - {pawn: Ghoul, at: [1900, -650, 88], team: 2}
      - {pawn: Ghoul, at: [2050, -550, 88], team: 2}
      - {pawn: Ghoul, at: [2200, -650, 88], team: 2}
      - {pawn: Ghoul, at: [2500, 650, 88], team: 2}
      - {pawn: Ghoul, at: [2650, 550, 88], team: 2}
      - {pawn: Ghoul, at: [2800, 650, 88], team: 2}
      - {pawn: Lich, at: [4500, 0, 120], yaw: 180, team: 2}
