# A walled yard of 40 by 30 metres, the same for both teams. An open lane joins the spawns, and each
# flank has full cover, low cover and a platform.

levels:
  Yard:
    floor: true
    boxes:
      # The outer walls
      - {center: [-2025, 0, 300], half_extent: [25, 1550, 300]}
      - {center: [2025, 0, 300], half_extent: [25, 1550, 300]}
      - {center: [0, -1525, 300], half_extent: [2000, 25, 300]}
      - {center: [0, 1525, 300], half_extent: [2000, 25, 300]}
      # Walls that hide a whole pawn
      - {center: [0, -700, 150], half_extent: [25, 280, 150]}
      - {center: [0, 700, 150], half_extent: [25, 280, 150]}
      - {center: [-750, -480, 150], half_extent: [200, 25, 150]}
      - {center: [750, 480, 150], half_extent: [200, 25, 150]}
      # Pillars
      - {center: [-700, 550, 200], half_extent: [70, 70, 200]}
      - {center: [700, -550, 200], half_extent: [70, 70, 200]}
      # Crates that leave the head showing
      - {center: [-1200, 850, 60], half_extent: [50, 150, 60]}
      - {center: [1200, -850, 60], half_extent: [50, 150, 60]}
      # Platforms, two steps high
      - {center: [-1000, -1250, 20], half_extent: [400, 250, 20]}
      - {center: [-1000, -1320, 60], half_extent: [300, 180, 20]}
      - {center: [1000, 1250, 20], half_extent: [400, 250, 20]}
      - {center: [1000, 1320, 60], half_extent: [300, 180, 20]}
    spawns:
      - {at: [-1300, 0, 88], yaw: 0, team: 1}
      - {at: [1300, 0, 88], yaw: 180, team: 2}
      - {at: [-1500, -180, 88], yaw: 0, team: 1}
      - {at: [1500, 180, 88], yaw: 180, team: 2}
      - {at: [-1500, 180, 88], yaw: 0, team: 1}
      - {at: [1500, -180, 88], yaw: 180, team: 2}
      - {at: [-1700, -340, 88], yaw: 0, team: 1}
      - {at: [1700, 340, 88], yaw: 180, team: 2}
      - {at: [-1700, 340, 88], yaw: 0, team: 1}
      - {at: [1700, -340, 88], yaw: 180, team: 2}
    actors:
      - {pawn: Dummy, at: [-300, 700, 88], yaw: -90}
      - {pawn: Dummy, at: [300, -700, 88], yaw: 90}
