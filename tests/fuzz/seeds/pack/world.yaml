effects:
  Mark: {duration: 1, cues: [Cue.Mark]}
abilities:
  Throw:
    containers: {Load: {effects: [Mark]}}
    run:
      - make_container_spec: {tag: Load, as: load}
      - spawn_projectile:
          {spec: load, speed: 900, radius: 10, gravity: 980, range: 2000, from: Hand, bounce: 0.5,
           fuse: 0.4, homing: 90, explode: {radius: 200}}
      - spawn_area: {spec: load, radius: 300, delay: 0.1, period: 0.2, duration: 1}
      - spawn_pawn: {pawn: Hero, offset: [100, 0, 0], lifetime: 0.5, limit: 2}
  Move:
    run:
      - jump: 400
      - blink: 200
      - launch: {direction: aim, speed: 500, up: 100}
      - root_motion: {direction: left, distance: 300, duration: 0.2}
pawns:
  Hero:
    abilities: [Throw, Move]
    sockets: {Hand: [30, 20, 40]}
    movement:
      {radius: 30, half_height: 80, eye_height: 60, speed: 500, gravity: 900, acceleration: 2000,
       braking: 2000, step_height: 40, walkable_slope: 40, air_control: 0.5}
levels:
  Yard:
    floor: true
    boxes: [{center: [300, 0, 20], half_extent: [50, 200, 20]}]
    meshes: [{file: ramp.obj, scale: 100, up: z, at: [1, 2, 3]}]
    spawns: [{at: [0, 0, 88], yaw: 90}, {at: [500, 0, 88]}]
    actors: [{pawn: Hero, at: [200, 0, 88]}]
    areas: [{at: [0, 0, 0], radius: 200, effects: [Mark], period: 0.5, respawn: 1}]
match: {pawn: Hero, level: Yard, max_players: 4, time_limit: 60}
