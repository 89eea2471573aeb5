cases:
  - id: undo-one
    title: A move is taken back, and then there is none left
    topic: undo
    steps:
      - {undo: false}
      - c1e3
      - {undo: true}
      - {status: RED_TURN}
      - {undo: false}

  - id: undo-several
    title: Several moves are taken back in turn
    topic: undo
    steps:
      - d1e2
      - f10e9
      - e2d3
      - {undo: true}
      - {status: RED_TURN}
      - {undo: true}
      - {status: BLACK_TURN}
      - {undo: true}
      - {status: RED_TURN}

  - id: undo-refused
    title: A refused move is not taken back
    topic: undo
    steps:
      - e1e2
      - {move: a10d5, error: any}
      - {undo: true}
      - {status: RED_TURN}
      - {undo: false}

  - id: undo-new-game
    title: A new game has nothing to take back
    topic: undo
    hidden: true
    steps:
      - a4a5
      - {undo: true}
      - a4a5
      - new-game
      - {undo: false}

  - id: undo-then-other
    title: After undo, another move can be made and taken back
    topic: undo
    hidden: true
    steps:
      - b1c3
      - {undo: true}
      - h1i3
      - h10g8
      - {undo: true}
      - {undo: true}
      - {status: RED_TURN}

  - id: undo-capture-red
    title: A captured piece comes back (Red)
    topic: undo
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .H.......
      .........
      ---------
      .........
      .........
      .........
      .c.......
      ...g.....
    steps:
      - b2b7
      - {undo: true}
      - {status: RED_TURN}

  - id: undo-capture-black
    title: A captured piece comes back (Black)
    like: undo-capture-red
    mirror: [sides, files]

  - id: undo-captures-red
    title: A captured piece comes back (Red)
    topic: undo
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      ...H.....
      .........
      ..N......
      ..s......
      ---------
      .........
      .......h.
      .........
      .........
      ...g.....
    steps: [c6c7, d9c7, {undo: true}, {undo: true}, {status: RED_TURN}]

  - id: undo-captures-black
    title: A captured piece comes back (Black)
    like: undo-captures-red
    mirror: [sides, files]
