# What every hero has: health, one rule for damage, and an ultimate's charge.

attribute_sets:
  Vitals:
    MaxHealth: 200
    Health: {default: 200, min: 0, max: MaxHealth, tag_at_min: State.Dead, event_at_min: Event.Death}
    Armour: 0
    Damage:
      meta: true
      drains: [Health]
      source_event: Event.Dealt
      incoming: "if(has_tag(match, Round.WarmUp), 0, amount * 100 / (100 + target.Armour))"
  Heroics:
    MoveSpeed: 600
    Charge: {min: 0, max: 100, keep: match}

effects:
  Wound: {modifiers: [{attribute: Damage, magnitude: caller(Data.Damage)}], cues: [Cue.Hit]}
  Stun: {duration: 1, granted_tags: [State.Stunned]}
  GainCharge: {modifiers: [{attribute: Charge, magnitude: caller(Data.Dealt) / 3}]}

step_lists:
  wound:
    arguments: [amount]
    run: [{apply_effect: {effect: Wound, to: targets, caller: {Data.Damage: $amount}}}]
  earn_charge:
    arguments: {who: self}
    run: [{apply_effect: {effect: GainCharge, to: $who, caller: {Data.Dealt: event.magnitude}}}]

abilities:
  Action:
    blocked_tags: [State.Dead, State.Stunned]
    cancel_if: {any: [State.Dead, State.Stunned]}
  Weapon: {extends: Action, tags: [Ability.Attack], activate_on: held, cancels: [Ability.Stealth]}
  Ultimate: {extends: Action, cost: {Charge: 100}}
  EarnCharge:
    triggers: [{event: Event.Dealt}]
    run: [{call: earn_charge}]

pawns:
  Hero:
    attribute_sets: [Vitals, Heroics]
    abilities: [EarnCharge, {ability: ChangeHero, input: Input.ChangeHero}]
    immobile_if: {any: [State.Dead, State.Stunned]}
    respawn: {when: {any: [State.Dead]}, after: 4}
