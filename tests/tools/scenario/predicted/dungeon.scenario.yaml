content: ../../../../examples/dungeon
scenarios:
  - name: dropping and handing over
    actors:
      giver: {team: 1, control: client}
      taker: {team: 1, at: [100, 0, 88]}
    steps:
      - activate: {ability: Discard}
      - target_data: {ability: Discard, struct: {slot: 2}}
      - wait: 0.1
      - activate: {ability: SharePotion}
      - target_data: {ability: SharePotion, hits: [taker]}
      - wait: 1
      - expect: {items: {Feather: 0, Potion: 0}, no_tags: [State.Warded]}
