cases:
  - id: targets-opening
    title: A square where a disc may go is its own target
    topic: targets
    steps:
      - {targets: d3, are: [d3]}
      - {targets: e3, are: []}
      - {targets: d4, are: []}
