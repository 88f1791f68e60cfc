abilities:
  Cloak:
    cost: {Mana: 10}
    owned_tags: [State.Cloaked]
    run:
      - repeat: {every: 1, do: [commit]}
      - wait_input_press: {on_press: [end]}
