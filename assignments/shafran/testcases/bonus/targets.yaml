cases:
  - id: targets-none
    title: An empty square and the waiting side have no targets
    topic: targets
    steps:
      - {targets: b3, are: []}
      - {targets: h9, are: []}
      - {targets: b2}

  - id: targets-capture
    title: Captures are targets too
    topic: targets
    board: 5/6/7/k2n4/9/4R4/8/5K1/6/5 w - - 0 1
    steps:
      - {targets: e5}
