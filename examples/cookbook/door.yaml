effects:
  Opened: {duration: 3, granted_tags: [Door.Open]}
abilities:
  OpenDoor:
    run:
      - wait_target_data:
          targeting: {kind: sphere, radius: 200, filter: {tags: {all: [Door]}}}
          on_valid: [{apply_effect: {effect: Opened, to: targets}}]
pawns:
  Door:
    tags: [Door]
    body: {box: [10, 100, 150], solid_if: {none: [Door.Open]}}
