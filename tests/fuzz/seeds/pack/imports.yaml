import: {tags: [tags.ini, tags.json], curves: [curves.csv], attribute_defaults: [defaults.json]}
tags: [Race.Elf]
tag_redirects: {Old.Elf: Race.Elf}
attribute_sets:
  Core: {Power: 1}
pawns:
  Hero:
    attribute_sets: [Core]
    attribute_defaults: {level: 2}
    tags:
      - "Old.Elf"
      - >-
        State.Stunned
match: {pawn: Hero}
