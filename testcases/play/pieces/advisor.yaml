cases:
  - id: advisor-first-step-red
    title: From the opening, an advisor steps to the centre only (Red)
    topic: advisor
    allowed: [d1e2, f1e2]
    refused: [d1d2, d1c2, d1f3, f1g2]

  - id: advisor-first-step-black
    title: From the opening, an advisor steps to the centre only (Black)
    topic: advisor
    steps: [d1e2]
    allowed: [f10e9, d10e9]
    refused: [f10f9, f10g9, f10d8, d10c9]

  - id: advisor-centre-red
    title: From the centre, an advisor reaches the corners (Red)
    topic: advisor
    steps: [d1e2, f10e9]
    allowed: [e2d3, e2f3, e2d1]
    refused: [e2e3, e2d2, e2f2]

  - id: advisor-centre-black
    title: From the centre, an advisor reaches the corners (Black)
    topic: advisor
    steps: [d1e2, f10e9, e2d3]
    allowed: [e9f8, e9d8, e9f10]
    refused: [e9e8, e9f9, e9d9]

  - id: advisor-corner-red
    title: From a front corner, an advisor can only go back (Red)
    topic: advisor
    hidden: true
    steps: [d1e2, f10e9, e2f3, e9d8]
    allowed: [f3e2]
    refused: [f3g2, f3d1, f3e3]

  - id: advisor-corner-black
    title: From a front corner, an advisor can only go back (Black)
    topic: advisor
    hidden: true
    steps: [d1e2, f10e9, e2f3, e9d8, f3e2]
    allowed: [d8e9]
    refused: [d8c9, d8f10, d8e8]

  - id: advisor-steps-red
    title: An advisor moves one point diagonally (Red)
    topic: advisor
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      .........
      .........
      .........
      ---------
      .........
      .........
      .........
      ....a....
      ....g....
    allowed: [e2d3, e2f3, e2d1, e2f1]
    refused: [e2e3, e2d2, e2g4]

  - id: advisor-steps-black
    title: An advisor moves one point diagonally (Black)
    like: advisor-steps-red
    mirror: [sides, files]

  - id: advisor-steps-black-2
    title: An advisor moves one point diagonally (Black)
    topic: advisor
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ....G....
      ....A.n..
      .........
      C........
      .........
      ---------
      c........
      .........
      .........
      .........
      ...g.....
    allowed: [e9d8, e9f8, e9d10, e9f10]
    refused: [e9e8, e9d9, e9g7]

  - id: advisor-palace-red
    title: An advisor stays in the palace (Red)
    topic: advisor
    hint: The palace is three points wide and three deep.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      .........
      ---------
      .........
      .........
      ...a.....
      .........
      ....g....
    allowed: [d3e2]
    refused: [d3c4, d3e4, d3c2, d3f1]

  - id: advisor-palace-black
    title: An advisor stays in the palace (Black)
    like: advisor-palace-red
    mirror: [sides, files]

  - id: advisor-palace-red-2
    title: An advisor stays in the palace (Red)
    topic: advisor
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      c........
      ....c....
      .......N.
      ---------
      .........
      .........
      .....a...
      .........
      ....g....
    allowed: [f3e2]
    refused: [f3g4, f3e4, f3g2, f3d1]

  - id: advisor-captures-red
    title: An advisor captures as it moves, inside the palace (Red)
    topic: advisor
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      .........
      ---------
      .........
      .........
      .........
      ....H.H..
      ...g.a...
    allowed: [f1e2]
    refused: [f1g2, f1f2, f1d3]

  - id: advisor-captures-black
    title: An advisor captures as it moves, inside the palace (Black)
    like: advisor-captures-red
    mirror: [sides, files]

  - id: advisor-captures-black-2
    title: An advisor captures as it moves, inside the palace (Black)
    topic: advisor
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ...G.A...
      ....h.h..
      .........
      .........
      .........
      ---------
      .........
      .........
      ......S..
      ..n......
      .....g..c
    allowed: [f10e9]
    refused: [f10g9, f10f9, f10d8]
