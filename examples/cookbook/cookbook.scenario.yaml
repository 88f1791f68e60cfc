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

  - name: a shield wall takes the enemy's shots until it breaks, and lets its own side's through
    actors: &foes {a: {pawn: Hero, team: 1}, b: {pawn: Hero, team: 2, at: [900, 0, 88], yaw: 180}}
    steps:
      - grant: {ability: RaiseWall}
      - grant: {ability: Shoot}
      - grant: {actor: b, ability: Shoot}
      - activate: {ability: RaiseWall}
      - wait: 0.5
      - activate: {ability: Shoot}
      - expect: {actor: b, attributes: {Health: 80}}
      - &return_fire {activate: {actor: b, ability: Shoot}}
      - *return_fire
      - *return_fire
      - *return_fire
      - *return_fire
      - expect: {attributes: {Health: 100}}
      - *return_fire
      - expect: {attributes: {Health: 80}}

  - name: a door stops a pawn until it is opened
    actors: {a: {pawn: Hero}, door: {pawn: Door, at: [300, 0, 150]}}
    steps:
      - grant: {ability: OpenDoor}
      - move: {direction: [1, 0]}
      - wait: 1
      - expect: {position: [256, 0, 88]}
      - activate: {ability: OpenDoor}
      - wait: 1
      - expect: {position: [768, 0, 88], within: 25}

  - name: nobody can be picked through smoke, but a blind shot lands
    actors: *foes
    steps:
      - grant: {ability: ThrowSmoke}
      - grant: {ability: Hex}
      - grant: {ability: Shoot}
      - activate: {ability: ThrowSmoke}
      - wait: 1
      - activate: {ability: Hex}
      - expect: {actor: b, attributes: {Health: 100}}
      - activate: {ability: Shoot}
      - expect: {actor: b, attributes: {Health: 80}}
      - wait: 6
      - activate: {ability: Hex}
      - expect: {actor: b, attributes: {Health: 60}}

  - name: a rogue in stealth can be picked only under a flare, or near a ward
    actors:
      a: {pawn: Hero, team: 1}
      rogue: {pawn: Rogue, team: 2, at: [600, 0, 88]}
      ward: {pawn: Ward, team: 1, at: [600, 2000, 88]}
    steps:
      - grant: {ability: Hex}
      - grant: {ability: Flare}
      - activate: {actor: rogue, ability: Vanish}
      - wait: 0.5
      - activate: {ability: Hex}
      - expect: {actor: rogue, attributes: {Health: 100}}
      - activate: {ability: Flare}
      - wait: 0.5
      - activate: {ability: Hex}
      - expect: {actor: rogue, attributes: {Health: 80}}
      - wait: 2
      - activate: {ability: Hex}
      - expect: {actor: rogue, attributes: {Health: 80}}
      - teleport: {actor: ward, at: [600, 300, 88]}
      - wait: 0.5
      - activate: {ability: Hex}
      - expect: {actor: rogue, attributes: {Health: 60}}

  - name: a patrol walks round the keep, chases an intruder, and takes up its rounds again
    level: Court
    actors:
      thief: {pawn: Hero, team: 1, at: [5000, 0, 88]}
      guard: {pawn: Guard, team: 2, at: [700, 300, 88]}
    steps:
      - wait: 2.5
      - expect: {actor: guard, position: [0, 450, 88], within: 100}
      - wait: 2
      - teleport: {at: [-1000, 300, 88]}
      - wait: 3
      - expect: {actor: guard, position: [-1000, 300, 88], within: 110}
      - teleport: {at: [5000, 0, 88]}
      - wait: 5
      - expect: {actor: guard, position: [400, 450, 88], within: 250}
