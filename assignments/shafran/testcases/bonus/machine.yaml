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
    board: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1
    steps: [choose-move, status]

  - id: machine-endgame-2
    title: The machine picks a legal move in an endgame
    topic: machine
    hidden: true
    limit: 5s
    board: 5/k5/7/3r4/9/4R4/4K3/7/6/5 w - - 0 1
    steps: [choose-move, status]

  - id: machine-promotes
    title: The machine picks a legal move when a pawn can promote
    topic: machine
    limit: 5s
    board: 5/2P3/7/k7/9/9/8/5K1/6/5 w - - 0 1
    steps: [choose-move, status]
