cases:
  - id: machine-opening
    title: The machine picks a legal first move, and does not play it
    topic: machine
    limit: 5s
    steps:
      - choose-move
      - {status: WHITE_TURN}

  - id: machine-endgame-1
    title: The machine picks a legal move in an endgame
    topic: machine
    limit: 5s
    board: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1
    steps: [choose-move, status]

  - id: machine-endgame-2
    title: The machine picks a legal move in an endgame
    topic: machine
    hidden: true
    limit: 5s
    board: 8/8/3r4/1k6/3R4/3K4/8/8 w - - 0 1
    steps: [choose-move, status]

  - id: machine-promotes
    title: The machine picks a legal move when a pawn can promote
    topic: machine
    limit: 5s
    board: 8/4P3/8/8/8/1q6/8/K6k w - - 0 1
    steps: [choose-move, status]
