effects:
  Barrier: {duration: 5, modifiers: [{attribute: MaxShield, magnitude: 30}], on_apply: [FillBarrier]}
  FillBarrier: {modifiers: [{attribute: Shield, magnitude: 30}]}
