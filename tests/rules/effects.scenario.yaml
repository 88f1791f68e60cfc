# Rules E1 to E7: applying, inhibiting and removing effects.
content:
  attribute_sets:
    Core: {Power: 100, Count: 0, Seen: 0}
  effects:
    Tally: {modifiers: &count [{attribute: Count, magnitude: 1}]}
    InOrder:
      executions: [{modifiers: [{attribute: Seen, magnitude: target.Power}]}]
      modifiers:
        - {attribute: Power, op: override, magnitude: 10}
        - {attribute: Power, op: multiply, magnitude: 3}
        - {attribute: Power, op: divide, magnitude: 2}
        - {attribute: Power, op: add_final, magnitude: 5}
        - {attribute: Power, op: multiply_compound, magnitude: 2}
        - {attribute: Power, magnitude: target.Power}
    Forever: {duration: infinite, granted_tags: [State.Mighty], modifiers: &mighty [{attribute: Power, magnitude: 50}]}
    Drip: {duration: 3, period: 1, granted_tags: [State.Dripping], modifiers: *count}
    LateDrip: {duration: 3, period: 1, execute_on_application: false, executions: [{modifiers: *count}]}
    Ward: {duration: infinite, active_if: {none: [State.Silenced]}, immunity: {all: [Effect.Magic, State.Cursed]}}
    Curse: {duration: infinite, tags: [Effect.Magic.Dark], granted_tags: [State.Cursed]}
    Charm: {duration: infinite, tags: [Effect.Magic]}
    Dispel: {removes_effects: {all: [Effect.Magic, State.Cursed]}}
    Never: {chance: 0, modifiers: *count, removes_effects: &magic {any: [Effect.Magic]}, on_apply: [Tally], cues: [Cue.Hit]}
    Always: {chance: 1, modifiers: *count}
    Coin: {chance: 0.5, modifiers: *count}
    CheckCoins: {executions: [{when: target.Count > 70 and target.Count < 130, modifiers: [{attribute: Seen, magnitude: 1}]}]}
    Picky: {apply_if: {all: [State.Ready]}, modifiers: *count, removes_effects: *magic, on_apply: [Tally], cues: [Cue.Hit]}
    Flame: {duration: 1, period: 1, remove_if: {any: [State.Wet]}, modifiers: *count, on_apply: [Tally], on_removed_early: [Tally]}
    Usurper: {duration: infinite, tags: [Effect.Magic], removes_effects: *magic, on_apply: [Charm]}
    Stance:
      duration: 2
      active_if: {none: [State.Silenced]}
      modifiers: *mighty
      granted_tags: [State.Mighty]
      grants: [{ability: Shout}]
      cues: [Cue.Stance]
      on_expire: [Tally]
    KeepGrid: &pulse
      duration: 10
      period: 1
      execute_on_application: false
      active_if: {none: [State.Silenced]}
      modifiers: *count
    ResetGrid: {<<: *pulse, on_resume: reset}
    ActOnResume: {<<: *pulse, on_resume: execute}
    EagerPulse: {<<: *pulse, execute_on_application: true}
    Witness: {modifiers: [{attribute: Seen, magnitude: "target.Power + if(has_tag(target, State.Mighty), 1000, 0)"}]}
    Fleeting:
      duration: 1
      remove_if: {any: [State.Wet]}
      modifiers: *mighty
      granted_tags: [State.Mighty]
      on_expire: [Witness]
      on_removed_early: [Witness, Tally]
    Dormant: {duration: infinite, active_if: {any: [State.Ready]}, remove_if: {any: [State.Wet]}}
    Heir: {modifiers: [{attribute: Count, magnitude: source.Power + level * 10 + caller(Data.M)}]}
    Parent: {duration: 1, on_apply: [Heir], on_expire: [Heir], on_removed_early: [Heir]}
    Executor: {executions: [{effects: [Heir]}]}
    Silence: {duration: 1, granted_tags: [State.Silenced]}
    Hush: {duration: infinite, active_if: {none: [State.Silenced]}, blocks: [Ability.Loud]}
  abilities:
    Shout: {stay_active: true, instancing: per_execution, owned_tags: [State.Shouting]}
    Sing: {tags: [Ability.Loud.Song]}
    FlipCoins: {run: [{repeat: {times: 200, every: 0.001, do: [{apply_effect: Coin}]}}]}
  pawns:
    Dummy: {attribute_sets: [Core], abilities: [Sing, FlipCoins]}

scenarios:
  - name: E1 each modifier sees the last, and executions see them all
    actors: &one {a: {pawn: Dummy}}
    steps:
      - apply_effect: {effect: InOrder}
      - expect: {base: {Power: 80, Seen: 80}, stacks: {InOrder: 0}}
  - name: E2 an infinite effect holds until it is removed
    actors: *one
    steps:
      - apply_effect: {effect: Forever}
      - wait: 3
      - expect: {attributes: {Power: 150}, base: {Power: 100}, tags: [State.Mighty]}
      - remove_effect: {effect: Forever}
      - expect: {attributes: {Power: 100}, no_tags: [State.Mighty]}
  - name: E3 a periodic effect holds tags but no modifiers
    actors: *one
    steps:
      - apply_effect: {effect: Drip}
      - expect: {attributes: {Count: 1}, base: {Count: 1}, tags: [State.Dripping]}
      - wait: 1
      - remove_effect: {effect: Drip}
      - wait: 2
      - expect: {attributes: {Count: 2}, no_tags: [State.Dripping]}
  - name: E3 without the first execution, three seconds is three
    actors: *one
    steps:
      - apply_effect: {effect: LateDrip}
      - wait: 0.9
      - expect: {attributes: {Count: 0}}
      - wait: 3
      - expect: {attributes: {Count: 3}}
  - name: E4 a refusal removes nothing, applies nothing and plays no cue
    actors: *one
    steps:
      - apply_effect: {effect: Charm}
      - apply_effect: {effect: Never}
      - apply_effect: {effect: Picky}
      - add_tag: {tag: State.Wet}
      - apply_effect: {effect: Flame}
      - expect: {attributes: {Count: 0}, stacks: {Charm: 1, Flame: 0}, cues: {Cue.Hit: 0}}
      - add_tag: {tag: State.Ready}
      - apply_effect: {effect: Picky}
      - apply_effect: {effect: Always}
      - expect: {attributes: {Count: 3}, stacks: {Charm: 0}, cues: {Cue.Hit: 1}}
  - name: E4 an even chance passes about half the time
    actors: *one
    steps:
      - activate: {ability: FlipCoins}
      - wait: 0.2
      - apply_effect: {effect: CheckCoins}
      - expect: {attributes: {Seen: 1}}
  - name: E4 an effect removes others but not itself, nor what it goes on to apply
    actors: *one
    steps:
      - apply_effect: {effect: Curse}
      - apply_effect: {effect: Usurper}
      - expect: {stacks: {Curse: 0, Usurper: 1, Charm: 1}}
      - apply_effect: {effect: Usurper}
      - expect: {stacks: {Usurper: 1, Charm: 1}}
  - name: E5 immunity reads tags and granted tags together, and spares what is already there
    actors: *one
    steps:
      - apply_effect: {effect: Curse}
      - apply_effect: {effect: Ward}
      - apply_effect: {effect: Curse}
      - apply_effect: {effect: Charm}
      - expect: {stacks: {Curse: 1, Charm: 1}}
  - name: E5 removal reads tags and granted tags together
    actors: *one
    steps:
      - apply_effect: {effect: Curse}
      - apply_effect: {effect: Curse}
      - apply_effect: {effect: Charm}
      - apply_effect: {effect: Dispel}
      - expect: {stacks: {Curse: 0, Charm: 1}}
  - name: E6 an inhibited effect holds no modifiers, tags, cues or abilities
    actors: *one
    steps:
      - apply_effect: {effect: Stance}
      - activate: {ability: Shout}
      - activate: {ability: Shout}
      - apply_effect: {effect: Silence}
      - expect: {attributes: {Power: 100}, no_tags: [State.Mighty, State.Shouting], not_granted: [Shout], active_cues: {Cue.Stance: 0}}
      - wait: 1
      - expect: {attributes: {Power: 150}, granted: [Shout], inactive: [Shout], cues: {Cue.Stance: 2}, active_cues: {Cue.Stance: 1}}
  - name: E6 an inhibited effect gives no immunity and blocks nothing
    actors: *one
    steps:
      - apply_effect: {effect: Ward}
      - apply_effect: {effect: Hush}
      - activate: {ability: Sing}
      - expect: {activation: blocked_by_ability}
      - add_tag: {tag: State.Silenced}
      - apply_effect: {effect: Curse}
      - activate: {ability: Sing}
      - expect: {stacks: {Curse: 1}, activation: ok}
  - name: E6 an effect may start inhibited, and expires on time
    actors: *one
    steps:
      - add_tag: {tag: State.Silenced}
      - apply_effect: {effect: Stance}
      - apply_effect: {effect: EagerPulse}
      - expect: {attributes: {Power: 100, Count: 0}, stacks: {Stance: 1}, cues: {Cue.Stance: 0}}
      - wait: 2
      - expect: {attributes: {Power: 100, Count: 1}, stacks: {Stance: 0}}
  - name: E6 on_resume keep stays on the grid
    actors: *one
    steps:
      - apply_effect: {effect: KeepGrid}
      - wait: 0.5
      - apply_effect: {effect: Silence}
      - wait: 1.4
      - expect: {attributes: {Count: 0}}
      - wait: 0.1
      - expect: {attributes: {Count: 1}}
  - name: E6 on_resume reset starts a full period
    actors: *one
    steps:
      - apply_effect: {effect: ResetGrid}
      - wait: 0.5
      - apply_effect: {effect: Silence}
      - wait: 1.9
      - expect: {attributes: {Count: 0}}
      - wait: 0.1
      - expect: {attributes: {Count: 1}}
  - name: E6 on_resume execute acts at once and starts a full period
    actors: *one
    steps:
      - apply_effect: {effect: ActOnResume}
      - wait: 0.5
      - apply_effect: {effect: Silence}
      - wait: 1
      - expect: {attributes: {Count: 1}}
      - wait: 0.9
      - expect: {attributes: {Count: 1}}
      - wait: 0.1
      - expect: {attributes: {Count: 2}}
  - name: E7 on_expire sees the modifiers and tags gone
    actors: *one
    steps:
      - apply_effect: {effect: Fleeting}
      - wait: 1
      - expect: {attributes: {Seen: 100, Count: 0}}
  - name: E7 on_removed_early follows remove_if and plain removal, and sees the same
    actors: *one
    steps:
      - apply_effect: {effect: Fleeting}
      - remove_effect: {effect: Fleeting}
      - apply_effect: {effect: Fleeting}
      - add_tag: {tag: State.Wet}
      - wait: 1
      - expect: {attributes: {Seen: 200, Count: 2}}
  - name: E7 remove_if removes an inhibited effect too
    actors: *one
    steps:
      - apply_effect: {effect: Dormant}
      - add_tag: {tag: State.Wet}
      - expect: {stacks: {Dormant: 0}}
  - name: E7 applied effects inherit the source, level and caller values
    actors: {a: {pawn: Dummy}, b: {pawn: Dummy, at: [200, 0, 88]}}
    steps:
      - set_attribute: {actor: b, attribute: Power, value: 300}
      - apply_effect: {effect: Parent, from: b, level: 2, caller: {Data.M: 1}}
      - expect: {attributes: {Count: 321}}
      - wait: 1
      - expect: {attributes: {Count: 642}}
      - apply_effect: {effect: Parent, from: b, level: 2, caller: {Data.M: 1}}
      - remove_effect: {effect: Parent}
      - apply_effect: {effect: Executor, from: b, level: 2, caller: {Data.M: 1}}
      - expect: {attributes: {Count: 1605}}
