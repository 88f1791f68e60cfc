content: ../../../../examples/lanes
scenarios:
  - name: buying and selling
    level: Valley
    actors: {champion: {team: 1, at: [-3200, 0, 88], control: client}}
    steps:
      - activate: {ability: Buy}
      - target_data: {ability: Buy, enum: Boots}
      - wait: 0.1
      - move: {direction: [0, 1]}
      - wait: 0.5
      - expect: {attributes: {MoveSpeed: 580, Gold: 150}}
      - activate: {ability: Sell}
      - target_data: {ability: Sell, struct: {slot: 0}}
      - wait: 1
      - expect: {attributes: {MoveSpeed: 500, Gold: 175}}
