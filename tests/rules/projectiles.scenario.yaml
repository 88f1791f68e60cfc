# Projectiles: rules C3 and W4, and bounce, fuse, splash and homing.
content:
  attribute_sets:
    Core:
      Health: {default: 1000, min: 0}
      Power: 10
      Damage: {meta: true, drains: [Health]}
  effects:
    Hurt: {modifiers: [{attribute: Damage, magnitude: source.Power}]}
    Aimed: {modifiers: [{attribute: Damage, magnitude: "if(hit_zone(Head), 30, 10)"}]}
    Falloff: {modifiers: [{attribute: Damage, magnitude: 300 - round(hit.distance)}]}
    Mark: {duration: 1, granted_tags: [State.Marked]}
  abilities:
    Bolt:
      containers: &containers
        Container.Hurt: {effects: [Hurt, Mark]}
        Container.Aimed: {effects: [Aimed]}
        Container.Falloff: {effects: [Falloff]}
      run:
        - &load {make_container_spec: {tag: Container.Hurt, as: shot}}
        - spawn_projectile: {spec: shot, speed: 1000, radius: 10, range: 1500, filter: {team: enemies}}
    Bullet:
      containers: *containers
      run:
        - make_container_spec: {tag: Container.Aimed, as: shot}
        - spawn_projectile: {spec: shot, speed: 900000}
    Hip:
      containers: *containers
      run:
        - make_container_spec: {tag: Container.Aimed, as: shot}
        - spawn_projectile: {spec: shot, speed: 5000, from: Hip}
    Lob:
      containers: *containers
      run: [*load, {spawn_projectile: {spec: shot, speed: 1000, gravity: 980}}]
    Ricochet:
      containers: *containers
      run: [*load, {spawn_projectile: {spec: shot, speed: 1000, bounce: 1}}]
    Grenade:
      containers: *containers
      run:
        - *load
        - spawn_projectile:
            {spec: shot, speed: 300, radius: 5, gravity: 980, bounce: 0.3, fuse: 3, explode: {radius: 300}, cue: Cue.Bang}
    Rocket:
      containers: *containers
      run:
        - make_container_spec: {tag: Container.Falloff, as: shot}
        - spawn_projectile: {spec: shot, speed: 2000, radius: 10, explode: {radius: 300}, filter: {self: true}}
    Seeker:
      containers: *containers
      run: [*load, {spawn_projectile: {spec: shot, speed: 1000, homing: 180, filter: {team: enemies}}}]
    Flask:
      containers: *containers
      run: [*load, {spawn_projectile: {spec: shot, speed: 5000, event: Event.Shattered}}]
    Puddle:
      triggers: [{event: Event.Shattered}]
      containers: *containers
      run: [*load, {spawn_area: {spec: shot, radius: 200}}]
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities: [Bolt, Bullet, Hip, Lob, Ricochet, Grenade, Rocket, Seeker, Flask, Puddle]
      sockets: {Hip: [60, 0, 0]}
      zones: {Head: {above: 55}}
  levels:
    Walled: {floor: true, boxes: [{center: [500, 0, 200], half_extent: [0.5, 1000, 200]}]}

scenarios:
  # It meets the cap 42.85 short of the axis, so at 0.95715 s, and the mark lasts a second from then.
  - name: T1 a projectile strikes at its own time, and only the first actor
    actors:
      a: {pawn: Hero, team: 1}
      b: {pawn: Hero, team: 2, at: [1000, 0, 88]}
      behind: {pawn: Hero, team: 2, at: [1020, 0, 88]}
      friend: {pawn: Hero, team: 1, at: [500, 0, 88]}
    steps:
      - activate: {ability: Bolt}
      - wait: 0.9
      - expect: {actor: b, attributes: {Health: 1000}}
      - wait: 1
      - expect: {actor: b, attributes: {Health: 990}, tags: [State.Marked]}
      - wait: 0.1
      - expect: {actor: b, no_tags: [State.Marked]}
      - expect: {actor: behind, attributes: {Health: 1000}}
      - expect: {actor: friend, attributes: {Health: 1000}}
  - name: a projectile vanishes at the end of its range
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [1545, 0, 88]}}
    steps:
      - activate: {ability: Bolt}
      - wait: 2
      - expect: {actor: b, attributes: {Health: 1000}}
      - teleport: {actor: b, at: [1540, 0, 88]}
      - activate: {ability: Bolt}
      - wait: 2
      - expect: {actor: b, attributes: {Health: 990}}
  - name: E13 a projectile outlives its owner, whose last values stand
    actors: &duel {a: {pawn: Hero}, b: {pawn: Hero, at: [1000, 0, 88]}}
    steps:
      - activate: {ability: Bolt}
      - wait: 0.2
      - set_attribute: {attribute: Power, value: 70}
      - despawn: {actor: a}
      - wait: 1
      - expect: {actor: b, attributes: {Health: 930}}
  - name: a runner cannot slip past a projectile between two ticks
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [950, -482, 88]}}
    steps:
      - move: {actor: b, direction: [0, 1]}
      - activate: {ability: Bolt}
      - wait: 1.5
      - expect: {actor: b, attributes: {Health: 990}}
  - name: a projectile's hit has its zone, also from a socket that is lower than the eyes
    actors: *duel
    steps:
      - activate: {ability: Bullet}
      - wait: 0.1
      - expect: {actor: b, attributes: {Health: 970}}
      - activate: {ability: Hip}
      - wait: 0.3
      - expect: {actor: b, attributes: {Health: 940}}
  - name: W4 neither speed nor a muzzle gets a projectile through a thin wall
    level: Walled
    actors: {a: {pawn: Hero, at: [465, 0, 88]}, b: {pawn: Hero, at: [535, 0, 88]}}
    steps:
      - activate: {ability: Bullet}
      - activate: {ability: Hip}
      - activate: {ability: Rocket}
      - wait: 1
      - expect: {actor: b, attributes: {Health: 1000}}
  - name: gravity brings a projectile down short
    actors: {a: {pawn: Hero}, far: {pawn: Hero, at: [620, 0, 88]}}
    steps:
      - activate: {ability: Lob}
      - wait: 1
      - expect: {actor: far, attributes: {Health: 1000}}
      - teleport: {actor: far, at: [520, 0, 88]}
      - activate: {ability: Lob}
      - wait: 1
      - expect: {actor: far, attributes: {Health: 990}}
  - name: a projectile bounces off a wall
    level: Walled
    actors: {a: {pawn: Hero, yaw: 45}, b: {pawn: Hero, at: [0, 997, 88]}}
    steps:
      - activate: {ability: Ricochet}
      - wait: 1.3
      - expect: {actor: b, attributes: {Health: 1000}}
      - wait: 0.1
      - expect: {actor: b, attributes: {Health: 990}}
  - name: a grenade comes to rest and goes off at its fuse
    actors:
      a: {pawn: Hero}
      near: {pawn: Hero, at: [300, 200, 88]}
      far: {pawn: Hero, at: [300, 400, 88]}
    steps:
      - activate: {ability: Grenade}
      - wait: 2.9
      - expect: {cues: {Cue.Bang: 0}}
      - wait: 0.1
      - expect: {cues: {Cue.Bang: 1}, attributes: {Health: 1000}}
      - expect: {actor: near, attributes: {Health: 990}}
      - expect: {actor: far, attributes: {Health: 1000}}
  # It goes off at X = 489.5, level with the eyes: 10 above the top of each capsule's axis.
  - name: a blast falls off with distance, spares those behind a wall and may catch its owner
    level: Walled
    actors:
      a: {pawn: Hero, at: [289.5, 0, 88]}
      beside: {pawn: Hero, at: [389.5, 100, 88]}
      behind: {pawn: Hero, at: [560, 0, 88]}
    steps:
      - activate: {ability: Rocket}
      - wait: 0.2
      - expect: {attributes: {Health: 866}}
      - expect: {actor: beside, attributes: {Health: 808}}
      - expect: {actor: behind, attributes: {Health: 1000}}
  - name: C4 a direct hit takes the whole blast, once
    actors: *duel
    steps:
      - activate: {ability: Rocket}
      - wait: 1
      - expect: {actor: b, attributes: {Health: 700}}
  - name: a homing projectile follows the nearest enemy ahead
    actors:
      a: {pawn: Hero, team: 1}
      b: {pawn: Hero, team: 2, at: [1000, 600, 88]}
      behind: {pawn: Hero, team: 2, at: [-400, 0, 88]}
    steps:
      - move: {actor: b, direction: [0, 1]}
      - activate: {ability: Seeker}
      - wait: 4
      - expect: {actor: b, attributes: {Health: 990}}
      - expect: {actor: behind, attributes: {Health: 1000}}
  - name: an impact's event starts an ability at that place
    level: Walled
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [400, 150, 88]}}
    steps:
      - activate: {ability: Flask}
      - wait: 0.2
      - expect: {actor: b, attributes: {Health: 990}}
