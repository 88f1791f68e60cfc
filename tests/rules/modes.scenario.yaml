# The match as an actor (rules O1 to O6).
content:
  attribute_sets:
    Core: {Health: {default: 100, min: 0, tag_at_min: State.Dead, event_at_min: Event.Death}, Note: 0}
    Purse: {Gold: {keep: match}}
    Books: {Joins: 0, Leaves: 0, Kills: 0, Captures: 0, Players: 0, Left: 0}
  effects:
    Doom: {modifiers: [{attribute: Health, magnitude: -100}]}
    Noted: {modifiers: [{attribute: Note, op: override, magnitude: caller(Data.Value)}]}
    Fever: {duration: 1, period: 1, execute_on_application: false, modifiers: [{attribute: Health, magnitude: -100}]}
    Paid: {modifiers: [{attribute: Gold, magnitude: 5}]}
    Counted:
      modifiers:
        - {attribute: Joins, magnitude: "caller(Data.Joins, 0)"}
        - {attribute: Leaves, magnitude: "caller(Data.Leaves, 0)"}
        - {attribute: Kills, magnitude: "caller(Data.Kills, 0)"}
        - {attribute: Captures, magnitude: "caller(Data.Captures, 0)"}
        - {attribute: Players, op: override, magnitude: player_count()}
        - {attribute: Left, op: override, magnitude: time_left()}
  abilities:
    Count:
      triggers: [{event: Event.Match.Joined}, {event: Event.Match.Left}, {event: Event.Match.Kill}, {event: Event.Match.Captured}]
      run:
        - apply_effect:
            effect: Counted
            caller:
              Data.Joins: event_is(Event.Match.Joined)
              Data.Leaves: event_is(Event.Match.Left)
              Data.Kills: event_is(Event.Match.Kill)
              Data.Captures: event_object(Hill) * event.magnitude
    SuddenDeath:
      triggers: [{event: Event.Match.TimeLimit}]
      owned_tags: [Mode.Overtime]
      run: [{wait_attribute: {when: team_score(1) != team_score(2), on_true: [end_match]}}]
    Restart: {run: [restart_round]}
    PayAll: {run: [{apply_effect: {effect: Paid, to: players}}]}
    PayAllies: {run: [{apply_effect: {effect: Paid, to: allies}}]}
    PayEnemies: {run: [{apply_effect: {effect: Paid, to: enemies}}]}
    DoomAll: {run: [{apply_effect: {effect: Doom, to: everyone}}]}
    ReadMatch: {run: [{apply_effect: {effect: Noted, caller: {Data.Value: 10 * match.Joins + players_on(2)}}}]}
    Score: {run: [add_score]}
    Win: {run: [{end_match: {winner: self}}]}
    Draw: {run: [{end_match: 0}]}
    Summon: {run: [{spawn_pawn: {pawn: Imp, place: Hill}}]}
    Defect: {run: [{set_team: 3 - team(source)}]}
    Grow: {run: [{set_pawn: Giant}]}
    Stomp: {}
    Stray: {run: [{set_team: 5 * team(source)}]}
    Flood: {run: [{repeat: {times: 24, do: [{spawn_pawn: Imp}]}}]}
    Raise: {triggers: [{event: Event.Match.Kill}], required_tags: [Mode.Undead], run: [{respawn: {to: event_target}}]}
    Finish: {triggers: [{event: Event.Match.Kill}], required_tags: [Mode.Duel], run: [{end_match: {winner: instigator}}]}
    Rot: {triggers: [{event: Event.Death}], run: [{apply_effect: {effect: Noted, caller: {Data.Value: 7}}}]}
    Split: {activate_on: grant, run: [{wait: 999}], on_end: [{spawn_pawn: {pawn: Imp, outlives: true}}]}
  pawns:
    Hero:
      attribute_sets: [Core, Purse]
      abilities: [PayAllies, PayEnemies, ReadMatch, Score, Win, Draw, Summon, Defect, Grow, Stray, Rot]
    Giant: {attribute_sets: [Core, Purse], attributes: {Health: 500}, abilities: [Stomp, Split], movement: {half_height: 150}}
    Imp: {attribute_sets: [Core], tags: [Minor]}
  levels:
    Field:
      floor: true
      places: {Hill: [2000, 0, 0]}
      spawns: [{at: [-500, 0, 88], team: 1}, {at: [500, 0, 88], team: 2}]
      actors: [{pawn: Giant, at: [0, 900, 150]}]
  match:
    teams: 2
    score_limit: 3
    time_limit: 20
    kill_if: not has_tag(target, Minor)
    attribute_sets: [Books]
    abilities: [Count, SuddenDeath, Restart, PayAll, DoomAll, Flood, Raise, Finish]
    capture_points: {Hill: {radius: 200, seconds: 2, open_if: {none: [Mode.Closed]}}}
scenarios:
  - name: O1 any formula reads the match's attributes
    actors: &three {ann: {team: 1}, bob: {team: 1, at: [0, 200, 88]}, cy: {team: 2, at: [0, 400, 88]}}
    steps:
      - activate: {ability: ReadMatch}
      - expect: {attributes: {Note: 31}}
  - name: O1 steps act on all players, a side or every pawn
    level: Field
    actors: *three
    steps:
      - activate: {actor: match, ability: PayAll}
      - activate: {ability: PayAllies}
      - activate: {ability: PayEnemies}
      - activate: {ability: PayEnemies}
      - name: {as: giant, pawn: Giant}
      - expect: {attributes: {Gold: 10}}
      - expect: {actor: bob, attributes: {Gold: 10}}
      - expect: {actor: cy, attributes: {Gold: 15}}
      - expect: {actor: giant, attributes: {Gold: 0}}
      - activate: {actor: match, ability: DoomAll}
      - expect: {actor: giant, attributes: {Health: 400}}
      - expect: {actor: cy, tags: [State.Dead]}
  - name: O2 it hears of players who come and go, and not of the server's pawns
    actors: *three
    steps:
      - spawn: {as: imp, pawn: Imp, control: server}
      - spawn: {as: dee, team: 2}
      - wait: 2
      - despawn: {actor: bob}
      - despawn: {actor: imp}
      - expect: {actor: match, attributes: {Joins: 4, Leaves: 1, Players: 3, Left: 18}}
  - name: O3 kill_if says which deaths are kills
    actors: *three
    steps:
      - spawn: {as: imp, pawn: Imp, control: server}
      - apply_effect: {effect: Doom, to: imp, from: ann}
      - expect: {actor: match, attributes: {Kills: 0}}
      - apply_effect: {effect: Doom, to: cy, from: ann}
      - expect: {actor: match, attributes: {Kills: 1}}
  - name: O3 a limit that the match does not listen for ends it
    actors: *three
    steps:
      - activate: {ability: Score}
      - activate: {actor: bob, ability: Score}
      - expect: {winner: undecided, team_scores: [2, 0]}
      - activate: {ability: Score}
      - expect: {winner: 1}
  - name: O3 a limit that it listens for is the pack's to act on
    actors: *three
    steps:
      - wait: 21
      - expect: {actor: match, tags: [Mode.Overtime], winner: undecided}
      - activate: {actor: cy, ability: Score}
      - wait: 0.1
      - expect: {winner: 2}
  - name: O3 a step names the winner whatever the score, and only once
    actors: *three
    steps:
      - activate: {ability: Score}
      - activate: {actor: cy, ability: Win}
      - activate: {ability: Draw}
      - expect: {winner: 2}
  - name: O3 team 0 is a draw
    actors: *three
    steps:
      - activate: {ability: Score}
      - activate: {ability: Draw}
      - expect: {winner: draw}
  - name: O4 a team alone takes a point, a contest holds it still, and an empty one slips back
    level: Field
    actors: *three
    steps:
      - teleport: {actor: cy, at: [2000, 0, 88]}
      - wait: 1
      - teleport: {at: [2100, 0, 88]}
      - wait: 3
      - expect: {actor: match, attributes: {HillOwner: 0, HillClaimant: 2, HillProgress: 0.5, HillContested: 1}}
      - apply_effect: {effect: Doom}
      - wait: 1
      - expect: {actor: match, attributes: {HillOwner: 2, HillClaimant: 0, HillProgress: 0, Captures: 2}}
      - teleport: {actor: cy, at: [0, 0, 88]}
      - teleport: {actor: bob, at: [2000, 0, 88]}
      - wait: 1
      - add_tag: {actor: match, tag: Mode.Closed}
      - wait: 0.5
      - expect: {actor: match, attributes: {HillOwner: 2, HillProgress: 0.25}}
  - name: O5 a new round puts the level back, and keeps what lasts for the match
    level: Field
    actors: {ann: {team: 1, at: [2000, 0, 88]}}
    steps:
      - name: {as: giant, pawn: Giant}
      - activate: {ability: Summon}
      - activate: {ability: Score}
      - activate: {ability: PayAllies}
      - wait: 3
      - apply_effect: {effect: Doom}
      - activate: {actor: match, ability: Restart}
      - wait: 0.1
      - expect: {position: [-500, 0, 88], attributes: {Health: 100, Gold: 5}, pawns: {Giant: 1, Imp: 0}, gone: [giant]}
      - expect: {actor: match, attributes: {HillOwner: 0, Captures: 1}, team_scores: [1, 0]}
  - name: O6 summons change sides with their summoner
    level: Field
    actors: *three
    steps:
      - activate: {ability: Summon}
      - name: {as: imp, pawn: Imp, of: ann}
      - activate: {ability: Defect}
      - activate: {ability: ReadMatch}
      - expect: {team: 2, attributes: {Note: 32}}
      - expect: {actor: imp, team: 2, position: [2000, 0, 88]}
  - name: O6 another pawn is a new life on the same spot, with what lasts for the match
    actors: *three
    steps:
      - activate: {ability: PayAllies}
      - activate: {ability: Score}
      - activate: {ability: Grow}
      - expect:
          {pawn: Giant, position: [0, 0, 150], attributes: {Health: 500, Gold: 5}, score: 1,
           granted: [Stomp], not_granted: [Grow]}
  - name: O2 a life that the match gives the victim does not hear of the last one's death
    actors: *three
    steps:
      - add_tag: {actor: match, tag: Mode.Undead}
      - apply_effect: {effect: Doom, from: cy}
      - expect: {attributes: {Health: 100, Note: 0}}
  - name: O3 a killer that has gone still wins for its team
    actors: *three
    steps:
      - add_tag: {actor: match, tag: Mode.Duel}
      - apply_effect: {effect: Fever, from: cy}
      - despawn: {actor: cy}
      - wait: 1
      - expect: {winner: 2}
  - name: O6 a team that the match lacks is a fault
    actors: *three
    steps:
      - activate: {ability: Stray}
      - expect: {team: 1, faults: 1}
  - name: the match's waves have no limit of their own
    actors: *three
    steps:
      - activate: {actor: match, ability: Flood}
      - expect: {pawns: {Imp: 24}}
