cases:
  - id: file-plays
    title: A move file is played line by line
    topic: move-file
    steps:
      - play: |
          b2b3
          b7b6
        skipped: []
      - {status: WHITE_TURN}

  - id: file-skips
    title: A bad step is skipped, and the same side is still to move
    topic: move-file
    steps:
      - play: |
          b2d8
          b2b3
          h2h3
          b7b6
        skipped: [{step: 1, error: INVALID_MOVE_PATTERN}, {step: 3, error: INVALID_FROM_POSITION}]
      - {status: WHITE_TURN}

  - id: file-continues
    title: A move file goes on from the current position
    topic: move-file
    steps:
      - b2b3
      - play: |
          b7b6
          h2h3
        skipped: []
      - {status: BLACK_TURN}

  - id: file-malformed
    title: A line that is not a move is MALFORMED_STEP
    topic: move-file
    hidden: true
    steps:
      - play: |
          resign
          b2b3
        skipped: [{step: 1, error: MALFORMED_STEP}]
      - {status: BLACK_TURN}

  - id: file-promotes
    title: A move file is played line by line
    topic: move-file
    board: "7k/P7/8/8/8/8/1p5K/8 w - - 0 1"
    steps:
      - play: |
          a7a8n
          b2b1r
        skipped: []
      - {status: WHITE_TURN}
