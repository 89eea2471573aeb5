cases:
  - id: file-plays
    title: A move file is played line by line
    topic: move-file
    steps:
      - play: |
          d3
          c3
          c4
          e3
        skipped: []
      - {status: BLACK_TURN}

  - id: file-skips
    title: A bad step is skipped, and the same side is still to move
    topic: move-file
    steps:
      - play: |
          d3
          a1
          d4
          c3
        skipped: [{step: 2, error: INVALID_MOVE_PATTERN}, {step: 3, error: INVALID_TO_POSITION}]
      - {status: BLACK_TURN}

  - id: file-malformed
    title: A line that is not a move is MALFORMED_STEP
    topic: move-file
    steps:
      - play: |
          pass
          f5
        skipped: [{step: 1, error: MALFORMED_STEP}]

  - id: file-goes-on
    title: A move file goes on from the current position
    topic: move-file
    steps:
      - d3
      - play: |
          c5
          b6
        skipped: []
