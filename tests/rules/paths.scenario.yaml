# The server's pawns find their way: rules N1 to N3.
content:
  abilities:
    GoHome:
      activate_on: grant
      run:
        - repeat:
            every: 0.2
            do:
              - wait_target_data: {targeting: {kind: place, name: Home}}
              - move_to_target: {stop_within: 50, on_no_path: [{apply_effect: Lost}]}
    March: {activate_on: grant, run: [{follow_route: Lane}]}
  effects:
    Lost: {duration: 0.3, granted_tags: [State.Lost]}
  pawns:
    Hero: {}
    Creep: {abilities: [GoHome]}
    Ogre: {abilities: [GoHome], movement: {radius: 90, half_height: 120}}
    Soldier: {abilities: [March]}
    Door: {body: {box: [10, 80, 150], solid_if: {none: [State.Open]}}}
    Wall: {body: {box: [10, 300, 150]}}
  levels:
    Field:
      floor: true
      boxes: [{center: [500, 0, 150], half_extent: [10, 600, 150]}]
      places: {Home: [1000, 0, 0]}
      routes: {Lane: [[0, 900, 0], Home, [1000, -900, 0]]}
    Far:
      floor: true
      boxes: [{center: [0, 0, 150], half_extent: [10, 600, 150]}]
      places: {Home: [3000, 100, 0]}
    Stairs:
      floor: true
      boxes:
        - {center: [1000, 0, 60], half_extent: [200, 200, 60]}
        - {center: [1000, 260, 40], half_extent: [200, 60, 40]}
        - {center: [1000, 380, 20], half_extent: [200, 60, 20]}
      places: {Home: [1000, 0, 120]}
    Cell:
      floor: true
      boxes: &cell
        - {center: [500, 290, 150], half_extent: [10, 210, 150]}
        - {center: [500, -290, 150], half_extent: [10, 210, 150]}
        - {center: [1000, 500, 150], half_extent: [510, 10, 150]}
        - {center: [1000, -500, 150], half_extent: [510, 10, 150]}
        - {center: [1500, 0, 150], half_extent: [10, 510, 150]}
      places: {Home: [1000, 300, 0]}
    Prison:
      floor: true
      boxes: *cell
      actors: [{pawn: Door, at: [500, 0, 150]}]
      places: {Home: [1000, 300, 0]}
    Plain: {floor: true, places: {Home: [1000, 0, 0]}}

scenarios:
  - name: N1 a pawn goes round a wall, and stops
    level: Field
    actors: &walker {watcher: {at: [0, -3000, 88]}, creep: {pawn: Creep}}
    steps:
      - wait: 5
      - expect: {actor: creep, position: [1000, 0, 88], within: 50, no_tags: [State.Lost]}

  - name: N1 the floor is walkable beyond all geometry
    level: Far
    actors: {watcher: {at: [0, -3000, 88]}, creep: {pawn: Creep, at: [-3000, 0, 88]}}
    steps:
      - wait: 14
      - expect: {actor: creep, position: [3000, 100, 88], within: 50}

  - name: N1 a pawn finds the stairs
    level: Stairs
    actors: *walker
    steps:
      - wait: 6
      - expect: {actor: creep, position: [1000, 0, 208], within: 50}

  - name: N1 a doorway that is too narrow is no way
    level: Cell
    actors: {watcher: {at: [0, -3000, 88]}, creep: {pawn: Creep}, ogre: {pawn: Ogre, at: [0, 1500, 120]}}
    steps:
      - wait: 5
      - expect: {actor: creep, position: [1000, 300, 88], within: 50, no_tags: [State.Lost]}
      - expect: {actor: ogre, tags: [State.Lost]}

  - name: N2 a shut door is no way
    level: Prison
    actors: *walker
    steps:
      - wait: 3
      - expect: {actor: creep, tags: [State.Lost]}

  - name: N2 a pawn goes through a doorway once the body in it is open
    level: Cell
    actors: {watcher: {at: [0, -3000, 88]}, door: {pawn: Door, at: [500, 0, 150]}, creep: {pawn: Creep}}
    steps:
      - wait: 3
      - expect: {actor: creep, tags: [State.Lost], position: [440, 0, 88], within: 70}
      - add_tag: {actor: door, tag: State.Open}
      - wait: 4
      - expect: {actor: creep, position: [1000, 300, 88], within: 50, no_tags: [State.Lost]}

  - name: N2 a pawn goes round a body in the open
    level: Plain
    actors: {watcher: {at: [0, -3000, 88]}, wall: {pawn: Wall, at: [500, 50, 150], yaw: 20}, creep: {pawn: Creep}}
    steps:
      - wait: 5
      - expect: {actor: creep, position: [1000, 0, 88], within: 50, no_tags: [State.Lost]}

  - name: N3 a route is walked to its end
    level: Field
    actors: {watcher: {at: [0, -3000, 88]}, soldier: {pawn: Soldier}}
    steps:
      - wait: 1.5
      - expect: {actor: soldier, position: [0, 800, 88], within: 100}
      - wait: 8
      - expect: {actor: soldier, position: [1000, -900, 88], within: 100}
