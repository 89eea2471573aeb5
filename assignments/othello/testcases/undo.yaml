cases:
  - id: undo-several
    title: Moves are taken back until none is left
    rule: undo
    topic: undo
    steps:
      - {undo: false}
      - d3
      - c3
      - {undo: true}
      - {status: WHITE_TURN}
      - {undo: true}
      - {status: BLACK_TURN}
      - {undo: false}

  - id: undo-pass-black
    title: A move after which the other side was passed over is taken back (Black)
    rule: undo
    topic: undo
    board: |
      bww.....
      ........
      ........
      ........
      ........
      ........
      ........
      bw......
      black
    steps:
      - c1
      - {undo: true}
      - {status: BLACK_TURN}

  - {id: undo-pass-white, title: A move after which the other side was passed over is taken back (White), like: undo-pass-black, mirror: [sides]}
