cases:
  - id: machine-opening
    title: The machine picks a legal first move, and does not play it
    topic: machine
    limit: 5s
    steps:
      - choose-move
      - {status: RED_TURN}

  - id: machine-reply
    title: The machine picks a legal reply
    topic: machine
    limit: 5s
    steps:
      - d1e2
      - choose-move
      - {status: BLACK_TURN}

  - id: machine-endgame-red
    title: The machine picks a legal move in an endgame (Red)
    topic: machine
    limit: 5s
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      ..E......
      ---------
      .........
      .........
      ...a.....
      .........
      ...g.....
    steps:
      - choose-move
      - {status: RED_TURN}

  - id: machine-endgame-black
    title: The machine picks a legal move in an endgame (Black)
    like: machine-endgame-red
    mirror: [sides, files]

  - id: machine-endgame-red-2
    title: The machine picks a legal move in an endgame (Red)
    topic: machine
    hidden: true
    limit: 5s
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      .........
      .........
      ....s.E..
      ---------
      .........
      .h.......
      .....a...
      ....S....
      .....g...
    steps:
      - choose-move
      - {status: RED_TURN}
