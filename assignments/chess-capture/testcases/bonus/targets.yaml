cases:
  - id: targets-none
    title: An empty square and the waiting side have no targets
    topic: targets
    steps:
      - {targets: b3, are: []}
      - {targets: b7, are: []}
      - {targets: b2}

  - id: targets-capture
    title: Captures are targets too
    topic: targets
    board: 8/2K5/3n4/6k1/3R4/8/8/8 w - - 0 1
    steps:
      - {targets: d4}
