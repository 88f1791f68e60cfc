# Spawn points, the server's own pawns, and the score.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead, event_at_min: Event.Death}
      Damage: {meta: true, drains: [Health]}
  effects:
    Bite: {modifiers: [{attribute: Damage, magnitude: 10}]}
    Smite: {modifiers: [{attribute: Damage, magnitude: 1000}]}
  abilities:
    Die:
      triggers: [{event: Event.Death}]
      run: [{add_score: {amount: "if(is_self(), -1, 2)", to: instigator}}]
    Recall: {run: [respawn]}
    Summon: {run: [{spawn_pawn: {pawn: Hound, offset: [100, 0, 0], lifetime: 4.2}}]}
    Build: {run: [{spawn_pawn: {pawn: Turret, offset: [300, 0, 0], limit: 2}}]}
    Banish:
      run:
        - wait_target_data:
            targeting: {kind: sphere, radius: 1000}
            on_valid: [{despawn: {to: targets}}]
    Hunt:
      activate_on: grant
      run:
        - repeat:
            every: 0.1
            do:
              - wait_target_data:
                  targeting: {kind: sphere, radius: 3000, max_targets: 1, filter: {team: enemies}}
                  on_valid: [{move_to_target: 80}]
    Maul:
      activate_on: grant
      containers:
        Container.Maul: {targeting: {kind: sphere, radius: 120, filter: {team: enemies}}, effects: [Bite]}
      run: [{repeat: {every: 1, do: [{apply_container: Container.Maul}]}}]
    Guard:
      activate_on: grant
      containers:
        Container.Shot: {targeting: {kind: line, range: 1000, filter: {team: enemies}}, effects: [Bite]}
      run:
        - repeat:
            every: 1
            do:
              - wait_target_data:
                  targeting: {kind: sphere, radius: 1000, max_targets: 1, filter: {team: enemies}}
                  on_valid: [face_target, {apply_container: Container.Shot}]
  pawns:
    Hero: {attribute_sets: [Core], abilities: [Die, Recall, Summon, Build, Banish]}
    Hound: {attribute_sets: [Core], abilities: [Hunt, Maul]}
    Turret: {attribute_sets: [Core], abilities: [Guard]}
  levels:
    Bases:
      floor: true
      spawns:
        - {at: [-1000, 0, 88], team: 1}
        - {at: [-1000, 900, 88], team: 1}
        - {at: [9000, 0, 88], team: 2}
    Fort: {floor: true, actors: [{pawn: Turret, at: [0, 500, 88], team: 2}]}
    Walled: {floor: true, boxes: [{center: [100, 0, 200], half_extent: [5, 3000, 200]}]}

scenarios:
  - name: a pawn respawns at its team's spawn point furthest from everyone
    level: Bases
    actors: {a: {pawn: Hero, team: 1}, b: {pawn: Hero, team: 2, at: [-900, 0, 88]}}
    steps:
      - activate: {ability: Recall}
      - expect: {position: [-1000, 900, 88]}
      - activate: {actor: b, ability: Recall}
      - expect: {actor: b, position: [9000, 0, 88]}
  - name: with no spawn points it respawns where it started
    actors: {a: {pawn: Hero, at: [70, 80, 88]}}
    steps:
      - teleport: {at: [500, 0, 88]}
      - activate: {ability: Recall}
      - expect: {position: [70, 80, 88]}
  - name: a level's turret turns and shoots
    level: Fort
    actors: {a: {pawn: Hero, team: 1}}
    steps:
      - wait: 2.5
      - expect: {attributes: {Health: 80}}
  - name: a summoned hound runs an enemy down, for its lifetime
    actors: &duel
      a: {pawn: Hero, team: 1}
      b: {pawn: Hero, team: 2, at: [1000, 0, 88], control: client}
    steps:
      - activate: {ability: Summon}
      - wait: 1.5
      - expect: {actor: b, attributes: {Health: 100}}
      - wait: 5
      - expect: {actor: b, attributes: {Health: 70}}
      - expect: {attributes: {Health: 100}}
  - name: the oldest summon makes way, and the rest go with their summoner
    actors: *duel
    steps:
      - activate: {ability: Build}
      - activate: {ability: Build}
      - activate: {ability: Build}
      - expect: {actor: b, attributes: {Health: 70}}
      - wait: 1
      - expect: {actor: b, attributes: {Health: 50}}
      - despawn: {actor: a}
      - wait: 2
      - expect: {actor: b, attributes: {Health: 50}}
  - name: despawn takes the server's pawns and leaves a player's
    actors: *duel
    steps:
      - activate: {ability: Build}
      - activate: {ability: Banish}
      - wait: 2
      - expect: {actor: b, attributes: {Health: 90}}
  - name: W4 nothing is summoned through a wall
    level: Walled
    actors: *duel
    steps:
      - activate: {ability: Build}
      - wait: 2
      - expect: {actor: b, attributes: {Health: 100}}
  - name: a kill scores for the killer, and a suicide against
    actors: *duel
    steps:
      - apply_effect: {effect: Smite, to: b, from: a}
      - expect: {score: 2}
      - expect: {actor: b, score: 0}
      - apply_effect: {effect: Smite, to: a}
      - expect: {score: 1}
  - name: a summon's kill scores for its summoner
    actors: *duel
    steps:
      - activate: {ability: Build}
      - wait: 10
      - expect: {actor: b, tags: [State.Dead]}
      - expect: {score: 2}
