# Two teams fight for one hill, in rounds. Whoever holds it when time is up takes the round.

match:
  pawn: Warden
  level: Terrace
  teams: 2
  score_limit: 2
  time_limit: 900
  kill_if: is_player(target)
  attribute_sets: [Round]
  abilities: [WarmUp, PlayRound]
  capture_points:
    Hill: {radius: 450, seconds: 3, open_if: {all: [Round.Live]}}

attribute_sets:
  # Clients read these from the match's entity, with HillOwner, HillProgress and the match's tags.
  Round: {RoundNumber: 0, RoundEndsAt: 0}

formulas:
  is_ready_to_begin: match.RoundNumber == 0 and players_on(1) > 0 and players_on(2) > 0
  hill_is_safe: match.HillOwner > 0 and match.HillClaimant == 0 and not match.HillContested

effects:
  RoundClock:
    modifiers:
      - {attribute: RoundNumber, magnitude: 1}
      - {attribute: RoundEndsAt, op: override, magnitude: time() + 30}
  Overtime: {duration: infinite, granted_tags: [Round.Overtime]}

abilities:
  WarmUp:
    triggers: [{event: Event.Match.Joined}, {event: Event.Match.Returned}, {event: Event.Round.Next}]
    when: event_is(Event.Round.Next) or is_ready_to_begin()
    owned_tags: [Round.WarmUp]
    run: [{wait: 5}, {send_event: Event.Round.Start}]

  PlayRound:
    triggers: [{event: Event.Round.Start}]
    owned_tags: [Round.Live]
    run:
      - restart_round
      - apply_effect: RoundClock
      - wait: 30
      - apply_effect: {effect: Overtime, while_active: true}
      - wait_attribute:
          when: hill_is_safe()
          on_true:
            - add_score: {team: match.HillOwner}
            - send_event: Event.Round.Next

  ChangeHero:
    extends: Action
    when: "if(team(source) == 1, distance_to(source, WestSpawn), distance_to(source, EastSpawn)) < 700"
    run:
      - wait_target_data: {targeting: {kind: enum, values: [Warden, Tinker, Shade]}}
      - switch:
          Warden: [{set_pawn: Warden}]
          Tinker: [{set_pawn: Tinker}]
          Shade: [{set_pawn: Shade}]
