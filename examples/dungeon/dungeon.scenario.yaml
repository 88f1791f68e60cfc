content: .
scenarios:
  - name: a door bars the way and the view until it is opened
    level: Crypt
    actors:
      hero: {team: 1, at: [800, 0, 88]}
      lurker: {team: 2, at: [1300, 150, 88], control: server}
    steps:
      - move: {direction: [1, 0]}
      - wait: 1
      - expect: {position: [{below: 1000}, 0, 88], does_not_see: [lurker]}
      - activate: {ability: OpenDoor}
      - wait: 1
      - expect: {position: [{above: 1000}, 0, 88], sees: [lurker]}

  - name: hurt one ghoul and its pack comes
    actors:
      hero: {team: 1}
      first: {pawn: Ghoul, team: 2, at: [1100, 0, 88], control: server}
      second: {pawn: Ghoul, team: 2, at: [1300, 300, 88], control: server}
    steps:
      - wait: 1
      - expect: {distance: {second: {above: 1300}}}
      - activate: {ability: Shoot}
      - wait: 4.5
      - expect: {distance: {first: {below: 250}, second: {below: 250}}, attributes: {Health: {below: 200}}}

  - name: the Lich goes for the greatest threat
    actors:
      tank: {team: 1, at: [-800, 0, 88]}
      archer: {team: 1, at: [500, 0, 88], yaw: 180}
      lich: {pawn: Lich, team: 2, at: [0, 0, 120], control: server}
    steps:
      - activate: {ability: Taunt}
      - activate: {actor: archer, ability: Shoot}
      - wait: 3
      - expect: {actor: lich, distance: {tank: {below: 200}}}
      - expect: {actor: archer, attributes: {Health: 200}}

  - name: the Lich raises ghouls and then rages, and its fall pays and ends the match
    level: Crypt
    actors: {hero: {team: 1, at: [250, 0, 88]}}
    steps:
      - name: {as: lich, pawn: Lich}
      - set_attribute: {actor: lich, attribute: Health, value: 2000}
      - wait: 2.5
      - expect: {actor: lich, summons: {Ghoul: 3}, no_tags: [State.Enraged]}
      - set_attribute: {actor: lich, attribute: Health, value: 10}
      - expect: {actor: lich, attributes: {Power: 67.5}}
      - apply_effect: {effect: Blow, to: lich, from: hero}
      - expect: {gone: [lich], pawns: {Ghoul: 9}, winner: undecided}
      - wait: 5
      - expect: {winner: 1}

  - name: a party that runs out of time has not won
    actors: {hero: {team: 1}}
    steps:
      - send_event: {to: match, tag: Event.Match.TimeLimit}
      - expect: {winner: draw}

  - name: a feather cheats death once
    actors:
      hero: {team: 1}
      lich: {pawn: Lich, team: 2, at: [5000, 0, 120], control: server}
    steps:
      - set_attribute: {actor: lich, attribute: Power, value: 9999}
      - apply_effect: {effect: Blow, from: lich}
      - expect: {attributes: {Health: 101}, items: {Feather: 0}, no_tags: [State.Warded]}
      - apply_effect: {effect: Blow, from: lich}
      - expect: {tags: [State.Dead]}
      - expect: {actor: match, attributes: {Lives: 9}}

  - name: gear rolls its affixes, and counts only while it is worn
    actors: {hero: {team: 1, control: client}}
    steps:
      - give_item: {item: Jerkin}
      - give_item: {item: Jerkin, level: 10}
      - expect:
          slots: {4: {item: Jerkin, attributes: {item.Guard: {at_least: 100, at_most: 250}}}}
          attributes: {Armour: {at_least: 10, at_most: 25}}
      - wait: 0.5
      - activate: {ability: Wear}
      - target_data: {ability: Wear, struct: {slot: 4}}
      - expect: {attributes: {Armour: {at_least: 100, at_most: 250}}}

  - name: what one drops or hands over, another has
    actors:
      giver: {team: 1, control: client}
      taker: {team: 1, at: [100, 0, 88]}
    steps:
      - activate: {ability: Discard}
      - target_data: {ability: Discard, struct: {slot: 2}}
      - expect: {items: {Feather: 0}, drops: {Feather: 1}}
      - activate: {actor: taker, ability: PickUp}
      - wait: 0.1
      - activate: {ability: SharePotion}
      - target_data: {ability: SharePotion, hits: [taker]}
      - expect: {items: {Potion: 0}, drops: {Feather: 0}}
      - expect: {actor: taker, slots: {2: {item: Feather, count: 2}, 3: {item: Potion, count: 2}}}
