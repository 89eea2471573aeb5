cases:
  - id: targets-none
    title: An empty square and the waiting side have no targets
    topic: targets
    steps:
      - {targets: d3, are: []}
      - {targets: d8, are: []}
      - {targets: d2}

  - id: targets-capture
    title: Captures are targets too
    topic: targets
    board: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 w - - 0 1
    steps:
      - {targets: f6}
