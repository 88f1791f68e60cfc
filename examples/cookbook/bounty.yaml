effects:
  PayBounty:
    executions:
      - when: not is_self()
        modifiers: [{attribute: Gold, magnitude: 50 + floor(source.Gold / 10)}]
abilities:
  Bounty:
    triggers: [{event: Event.Death}]
    run: [{apply_effect: {effect: PayBounty, to: instigator}}]
