# Rules B8 and D6: a client can start or end only what its player's inputs could.
content:
  attribute_sets:
    Core:
      Health: {default: 100, min: 0, tag_at_min: State.Dead}
      Gold: {default: 0, persist: true}
  effects:
    Pay: {modifiers: [{attribute: Gold, magnitude: 100}]}
    Cut: {modifiers: [{attribute: Health, magnitude: -10}]}
    Curse: {duration: 10, grants: [Cursed]}
  abilities:
    ScoreGoal: {triggers: [{tag_added: State.AtGoal}], run: [add_score]}
    Bonus: {activate_on: grant, run: [{apply_effect: Pay}]}
    BoundBonus: {activate_on: grant, run: [{apply_effect: Pay}]}
    GuardedBonus: {activate_on: grant, security: server_only_termination, run: [{apply_effect: Pay}]}
    OpenBonus: {activate_on: grant, security: client_or_server, run: [{apply_effect: Pay}]}
    Stunned: {triggers: [{tag_present: Debuff.Stun}], owned_tags: [State.Helpless], stay_active: true}
    Cursed: {activate_on: grant, owned_tags: [State.Cursed], stay_active: true}
    Die: {triggers: [{tag_added: State.Dead}], run: [{wait: 10}], on_end: [respawn]}
    Swing: {run: [{apply_effect: Pay}, {wait: 1}]}
    Channel: {security: client_or_server, run: [{wait: 1}]}
    Sprint: {run: [{wait_input_release: {on_release: [end]}}, {wait: 5}]}
    Volley: {instancing: per_execution, run: [{apply_effect: Pay}, {wait: 1}]}
    Flurry: {retrigger: true, run: [{apply_effect: Pay}, {wait: 1}]}
    Repeater: {activate_on: held, cooldown: 0.2, retrigger: true, run: [{apply_effect: Pay}, {wait: 1}]}
    Stealth: {owned_tags: [State.Hidden], run: [{wait_input_press: {on_press: [end]}}]}
    Stab: {run: [{apply_effect: Pay}]}
    Combo:
      run:
        - wait_target_data:
            targeting: &line {kind: line, range: 900}
            on_valid:
              - apply_effect: {effect: Cut, to: targets}
              - wait_target_data:
                  targeting: *line
                  on_valid: [{apply_effect: {effect: Cut, to: targets}}, {wait: 2}]
  pawns:
    Hero:
      attribute_sets: [Core]
      abilities:
        [ScoreGoal, Stunned, Die, Swing, Channel, Combo,
         {ability: Sprint, input: Input.Sprint}, {ability: Volley, input: Input.Volley},
         {ability: Flurry, input: Input.Flurry}, {ability: Repeater, input: Input.Repeater}]
    Rogue:
      attribute_sets: [Core]
      abilities: [{ability: Stab, input: Input.Attack}, {ability: Stealth, input: Input.Attack}]
    Heir:
      attribute_sets: [Core]
      abilities: [Bonus, {ability: BoundBonus, input: Input.Bonus}, GuardedBonus, OpenBonus]

scenarios:
  - name: B8 a client cannot start an ability that a tag triggers
    actors: &duel {me: {pawn: Hero, control: client}, foe: {pawn: Hero, at: [500, 0, 88]}}
    steps:
      - activate: {ability: ScoreGoal}
      - expect: {score: 0, activation: security}
      - add_tag: {tag: State.AtGoal}
      - expect: {score: 1}

  - name: B8 a passive is the server's to start, even with an input, unless the pack opens it
    actors: {me: {pawn: Heir, control: client}}
    steps:
      - activate: {ability: Bonus}
      - activate: {ability: GuardedBonus}
      - activate: {ability: BoundBonus}
      - press: {input: Input.Bonus}
      - expect: {activation: security, attributes: {Gold: 400}}
      - activate: {ability: OpenBonus}
      - expect: {activation: ok, attributes: {Gold: 500}}

  - name: B8 a client cannot cancel its stun, its curse or its death
    actors: *duel
    steps:
      - add_tag: {tag: Debuff.Stun}
      - apply_effect: {effect: Curse}
      - set_attribute: {attribute: Health, value: 0}
      - cancel_ability: {ability: Stunned}
      - cancel_ability: {ability: Cursed}
      - cancel_ability: {ability: Die}
      - wait: 9.9
      - expect: {tags: [State.Helpless, State.Cursed, State.Dead]}
      - wait: 0.1
      - expect: {attributes: {Health: 100}}

  - name: B8 a client cancels only what the pack lets it, and a release works as ever
    actors: *duel
    steps:
      - activate: {ability: Swing}
      - activate: {ability: Channel}
      - press: {input: Input.Sprint}
      - cancel_ability: {ability: Swing}
      - cancel_ability: {ability: Channel}
      - cancel_ability: {ability: Sprint}
      - expect: {active: [Swing, Sprint], inactive: [Channel]}
      - release: {input: Input.Sprint}
      - expect: {inactive: [Sprint]}

  - name: B8 a request restarts an ability only where its input would
    actors: *duel
    steps:
      - activate: {ability: Volley}
      - activate: {ability: Volley}
      - expect: {activation: already_active}
      - activate: {ability: Flurry}
      - activate: {ability: Flurry}
      - expect: {activation: already_active, attributes: {Gold: 200}}
      - activate: {ability: Repeater}
      - wait: 0.2
      - activate: {ability: Repeater}
      - expect: {activation: ok, attributes: {Gold: 400}}

  - name: B8 a request reaches the other abilities of its input
    actors: {me: {pawn: Rogue, control: client}}
    steps:
      - press: {input: Input.Attack}
      - release: {input: Input.Attack}
      - expect: {tags: [State.Hidden], attributes: {Gold: 100}}
      - activate: {ability: Stab}
      - expect: {no_tags: [State.Hidden], attributes: {Gold: 200}}

  - name: D6 a false claim does not cut short an ability that has already hit
    actors: *duel
    steps:
      - activate: {ability: Combo}
      - target_data: {ability: Combo, hits: [foe]}
      - target_data: {ability: Combo, hits: [me]}
      - wait: 1.9
      - expect: {target_data: filtered, active: [Combo]}
      - expect: {actor: foe, attributes: {Health: 90}}

  - name: D6 nor does silence
    actors: *duel
    steps:
      - activate: {ability: Combo}
      - target_data: {ability: Combo, hits: [foe]}
      - wait: 2.9
      - expect: {target_data: timeout, active: [Combo]}
      - expect: {actor: foe, attributes: {Health: 90}}
