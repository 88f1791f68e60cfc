content: .
scenarios:
  - name: a timed shield takes damage first, and what is left goes when it ends
    actors: &duel {a: {pawn: Hero}, b: {pawn: Hero, at: [300, 0, 88]}}
    steps:
      - apply_effect: {effect: Barrier}
      - apply_effect: {effect: Strike, from: b}
      - expect: {attributes: {Shield: 10, Health: 100}}
      - wait: 5
      - expect: {attributes: {Shield: 0, Health: 100}}
  - name: lifesteal heals a quarter of the damage really dealt
    actors: *duel
    steps:
      - grant: {ability: Lifesteal}
      - set_attribute: {attribute: Health, value: 50}
      - set_attribute: {actor: b, attribute: Health, value: 28}
      - apply_effect: {effect: Strike, from: a, to: b}
      - expect: {attributes: {Health: 55}}
      - apply_effect: {effect: Strike, from: a, to: b}
      - expect: {attributes: {Health: 57}}
  - name: a resurrection raises a dead ally, which its own lifesteal does not
    actors: {a: {pawn: Hero, team: 1}, b: {pawn: Hero, team: 1, at: [200, 0, 88]}}
    steps:
      - grant: {ability: Resurrect}
      - grant: {actor: b, ability: Lifesteal}
      - set_attribute: {actor: b, attribute: Health, value: 0}
      - apply_effect: {effect: Strike, from: b, to: a}
      - expect: {actor: b, tags: [State.Dead]}
      - activate: {ability: Resurrect}
      - expect: {actor: b, no_tags: [State.Dead], attributes: {Health: 50}}
  - name: thorns hurt the attacker, whose own thorns do not answer
    actors: *duel
    steps:
      - grant: {actor: a, ability: Thorns}
      - grant: {actor: b, ability: Thorns}
      - apply_effect: {effect: Strike, from: a, to: b}
      - expect: {actor: a, attributes: {Health: 90}}
      - expect: {actor: b, attributes: {Health: 80}}
  - name: a toggle drains mana until it is pressed again, or the mana runs out
    actors: *duel
    steps:
      - grant: {ability: Cloak, input: Input.Cloak}
      - press: {input: Input.Cloak}
      - release: {input: Input.Cloak}
      - wait: 2.5
      - expect: {attributes: {Mana: 70}, tags: [State.Cloaked]}
      - press: {input: Input.Cloak}
      - release: {input: Input.Cloak}
      - wait: 1
      - expect: {attributes: {Mana: 70}, no_tags: [State.Cloaked]}
      - set_attribute: {attribute: Mana, value: 15}
      - press: {input: Input.Cloak}
      - wait: 1
      - expect: {attributes: {Mana: 5}, no_tags: [State.Cloaked]}
  - name: a burst stops when the clip is empty, and a reload fills it
    actors: {a: {pawn: Soldier}, b: {pawn: Hero, at: [300, 0, 88]}}
    steps:
      - activate: {ability: Reload}
      - expect: {activation: condition}
      - activate: {ability: Burst}
      - wait: 0.2
      - expect: {attributes: {item.Clip: 4}, inactive: [Burst]}
      - set_attribute: {attribute: item.Clip, value: 1}
      - activate: {ability: Burst}
      - wait: 0.2
      - expect: {actor: b, attributes: {Health: 20}}
      - activate: {ability: Burst}
      - expect: {activation: cost}
      - activate: {ability: Reload}
      - wait: 1.5
      - expect: {attributes: {item.Clip: 7}}
  - name: only the strongest slow counts
    actors: *duel
    steps:
      - apply_effect: {effect: Chill}
      - apply_effect: {effect: Tar}
      - expect: {attributes: {MoveSpeed: 300}}
      - wait: 2
      - expect: {attributes: {MoveSpeed: 480}}
  - name: a bounty goes to the killer, once, and not for a suicide
    actors: *duel
    steps:
      - grant: {actor: a, ability: Bounty}
      - grant: {actor: b, ability: Bounty}
      - set_attribute: {actor: b, attribute: Gold, value: 200}
      - set_attribute: {actor: b, attribute: Health, value: 5}
      - apply_effect: {effect: Strike, from: a, to: b}
      - apply_effect: {effect: Strike, from: a, to: b}
      - expect: {attributes: {Gold: 70}}
      - set_attribute: {attribute: Health, value: 5}
      - apply_effect: {effect: Strike}
      - expect: {attributes: {Gold: 70}, tags: [State.Dead]}
  - name: armour stacks grow, soften a hit and are lost to it
    actors: *duel
    steps:
      - grant: {ability: GrowPlates}
      - wait: 9
      - expect: {stacks: {Plate: 4}}
      - apply_effect: {effect: Strike, from: b}
      - expect: {stacks: {Plate: 3}, attributes: {Health: 90, Armour: 75}}
  - name: a player cannot restart the passive for more plates
    actors: {a: {pawn: Hero, control: client}}
    steps:
      - grant: {ability: GrowPlates}
      - cancel_ability: {ability: GrowPlates}
      - activate: {ability: GrowPlates}
      - expect: {activation: security, active: [GrowPlates], stacks: {Plate: 1}}
  - name: coins and levels that are kept for the match outlast a death
    actors: {a: {pawn: Laner}}
    steps:
      - activate: {ability: BuyBoots}
      - activate: {ability: RankUp}
      - set_attribute: {attribute: Health, value: 0}
      - wait: 5
      - activate: {ability: Smite}
      - expect: {attributes: {Health: 100, Coins: 100}, cooldown: {Smite: 8}}
