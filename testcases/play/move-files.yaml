cases:
  - id: file-red-step
    title: Red's step counts from Red's right hand
    topic: move-file
    hint: For Red, X = 1 is file i.
    steps:
      - play: |
          @TOTAL_STEP=1
          @@

          7 1 9 3
        skipped: []
      - {status: BLACK_TURN}

  - id: file-black-step
    title: Black's step counts from Black's right hand
    topic: move-file
    hint: For Black, X = 1 is file a, and Y = 1 is rank 10.
    steps:
      - play: |
          @TOTAL_STEP=2
          @@

          6 1 5 2
          4 1 5 2
        skipped: []
      - {status: RED_TURN}

  - id: file-skip-keeps-turn
    title: After a skipped step the same side is still to move
    topic: move-file
    hint: The next line is read in the same side's coordinates.
    steps:
      - play: |
          @TOTAL_STEP=4
          @@

          9 1 6 5
          8 1 7 3
          1 1 4 6
          2 1 1 3
        skipped: [{step: 1, error: any}, {step: 3, error: any}]
      - {status: RED_TURN}

  - id: file-errors-red
    title: Each of Red's bad steps is named
    rule: reports
    topic: move-file
    steps:
      - play: |
          @TOTAL_STEP=5
          @@

          9 1 9 11
          5 5 5 6
          9 1 8 1
          9 1 6 5
          1 4 1 5
        skipped: [{step: 1, error: POSITION_OUT_OF_RANGE}, {step: 2, error: INVALID_FROM_POSITION}, {step: 3, error: INVALID_TO_POSITION}, {step: 4, error: INVALID_MOVE_PATTERN}]
      - {status: BLACK_TURN}

  - id: file-errors-black
    title: Each of Black's bad steps is named
    rule: reports
    topic: move-file
    hidden: true
    steps:
      - play: |
          @TOTAL_STEP=6
          @@

          3 1 5 3
          1 1 0 1
          1 10 1 9
          5 1 4 1
          9 1 4 7
          3 1 1 3
        skipped: [{step: 2, error: POSITION_OUT_OF_RANGE}, {step: 3, error: INVALID_FROM_POSITION}, {step: 4, error: INVALID_TO_POSITION}, {step: 5, error: INVALID_MOVE_PATTERN}]
      - {status: RED_TURN}

  - id: file-continues
    title: A move file goes on from the current position
    topic: move-file
    steps:
      - e1e2
      - play: |
          @TOTAL_STEP=3
          @@

          5 1 5 2
          5 1 5 2
          5 2 6 2
        skipped: [{step: 2, error: any}]
      - {status: BLACK_TURN}

  - id: file-second
    title: A second move file returns only its own skipped steps
    topic: move-file
    steps:
      - play: |
          @TOTAL_STEP=2
          @@

          9 1 6 5
          8 1 7 3
        skipped: [{step: 1, error: any}]
      - play: |
          @TOTAL_STEP=2
          @@

          2 1 1 3
          1 1 4 6
        skipped: [{step: 2, error: any}]
      - {status: RED_TURN}

  - id: file-comments
    title: Comments and unknown keys in a move file are ignored
    topic: move-file
    hint: A comment line is not a step.
    steps:
      - play: |
          # a game
          @PLAYER=Red # who began
          @TOTAL_STEP=3
          @@

          4 1 5 2 # first
          # now Black
          6 1 6 7
          6 1 5 2 # last
        skipped: [{step: 2, error: any}]
      - {status: RED_TURN}

  - id: file-no-newline
    title: A move file may end without a line break
    topic: move-file
    hidden: true
    steps:
      - play: |-
          @TOTAL_STEP=3
          @@

          9 4 9 5
          1 4 4 8
          3 4 3 5
        skipped: [{step: 2, error: any}]
      - {status: RED_TURN}

  - id: file-empty
    title: A move file may hold no step
    topic: move-file
    steps:
      - i1i2
      - play: |+
          @TOTAL_STEP=0
          @@

        skipped: []
      - {status: BLACK_TURN}

  - id: file-many-skips
    title: Steps are numbered past nine
    rule: reports
    topic: move-file
    hidden: true
    steps:
      - play: |
          @TOTAL_STEP=12
          @@

          5 1 9 5
          5 1 9 5
          5 1 9 5
          5 1 9 5
          5 1 9 5
          5 1 9 5
          5 1 9 5
          5 1 9 5
          5 1 9 5
          5 1 9 5
          2 1 3 3
          5 1 1 6
        skipped: [{step: 1, error: any}, {step: 2, error: any}, {step: 3, error: any}, {step: 4, error: any}, {step: 5, error: any}, {step: 6, error: any}, {step: 7, error: any}, {step: 8, error: any}, {step: 9, error: any}, {step: 10, error: any}, {step: 12, error: any}]
      - {status: BLACK_TURN}

  - id: file-row-ten-red
    title: A step may name row 10 (Red)
    topic: move-file
    board: |
      @LAST_MOVER=BLACK
      @@

      ...A.G...
      .........
      .........
      .........
      ......E..
      ---------
      .........
      .........
      .........
      .c.......
      ...g.....
    steps:
      - play: |
          @TOTAL_STEP=3
          @@

          8 2 8 10
          7 5 2 10
          7 5 9 3
        skipped: [{step: 2, error: any}]
      - {status: RED_TURN}

  - id: file-loaded-red
    title: A move file is played on the loaded board (Red)
    topic: move-file
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      ..H......
      .........
      .........
      ---------
      .........
      .........
      .........
      .......n.
      ...g.....
    steps:
      - play: |
          @TOTAL_STEP=3
          @@

          2 2 9 7
          2 2 2 7
          3 3 1 4
        skipped: [{step: 1, error: any}]
      - {status: RED_TURN}

  - id: file-row-ten-black
    title: A step may name row 10 (Black)
    topic: move-file
    board: |
      @LAST_MOVER=RED
      @@

      .....G...
      .......C.
      .........
      .........
      .........
      ---------
      ..e......
      .........
      .........
      .........
      ...g.a...
    steps:
      - play: |
          @TOTAL_STEP=3
          @@

          8 2 8 10
          7 5 2 10
          7 5 9 3
        skipped: [{step: 2, error: any}]
      - {status: BLACK_TURN}

  - id: file-loaded-black
    title: A move file is played on the loaded board (Black)
    topic: move-file
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      .....G...
      .N.......
      .........
      .........
      .........
      ---------
      .........
      .........
      ......h..
      .........
      ...g.....
    steps:
      - play: |
          @TOTAL_STEP=3
          @@

          2 2 9 7
          2 2 2 7
          3 3 1 4
        skipped: [{step: 1, error: any}]
      - {status: BLACK_TURN}

  - id: file-x-ten-red
    title: A step with X = 10 is off the board (Red)
    rule: reports
    topic: move-file
    steps:
      - play: |
          @TOTAL_STEP=2
          @@

          9 1 10 1
          5 1 5 2
        skipped: [{step: 1, error: POSITION_OUT_OF_RANGE}]

  - id: file-x-ten-black
    title: A step with X = 10 is off the board (Black)
    rule: reports
    topic: move-file
    steps:
      - play: |
          @TOTAL_STEP=2
          @@

          5 1 5 2
          9 1 10 1
        skipped: [{step: 2, error: POSITION_OUT_OF_RANGE}]
