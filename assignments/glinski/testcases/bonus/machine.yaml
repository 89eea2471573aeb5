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
    board: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1
    steps: [choose-move, status]

  - id: machine-endgame-2
    title: The machine picks a legal move in an endgame
    topic: machine
    hidden: true
    limit: 5s
    board: 1/3/5/3r3/9/5R5/5K5/8k2/11/11/11 w - - 0 1
    steps: [choose-move, status]

  - id: machine-promotes
    title: The machine picks a legal move when a pawn can promote
    topic: machine
    limit: 5s
    board: 1/1P1/5/7/9/11/k10/8K2/11/11/11 w - - 0 1
    steps: [choose-move, status]
