cases:
  - id: file-plays
    title: A move file is played line by line
    topic: move-file
    steps:
      - play: |
          c2c3
          c7c6
        skipped: []
      - {status: WHITE_TURN}

  - id: file-skips
    title: A bad step is skipped, and the same side is still to move
    topic: move-file
    steps:
      - play: |
          c2e10
          c2c3
          k1k2
          c7c6
        skipped: [{step: 1, error: INVALID_MOVE_PATTERN}, {step: 3, error: INVALID_FROM_POSITION}]
      - {status: WHITE_TURN}

  - id: file-continues
    title: A move file goes on from the current position
    topic: move-file
    steps:
      - c2c3
      - play: |
          c7c6
          k1k2
        skipped: []
      - {status: BLACK_TURN}

  - id: file-malformed
    title: A line that is not a move is MALFORMED_STEP
    topic: move-file
    hidden: true
    steps:
      - play: |
          resign
          c2c3
        skipped: [{step: 1, error: MALFORMED_STEP}]
      - {status: BLACK_TURN}
