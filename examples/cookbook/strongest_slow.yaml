effects:
  Chill: {duration: 4, modifiers: [{attribute: MoveSpeed, op: multiply, magnitude: 0.8, group: Slow}]}
  Tar: {duration: 2, modifiers: [{attribute: MoveSpeed, op: multiply, magnitude: 0.5, group: Slow}]}
