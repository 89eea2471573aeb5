cases:
  - id: opening-red-general
    title: The red general in the opening position
    topic: setup
    steps:
      - {pieces: {e1: g}}

  - id: opening-black-general
    title: The black general in the opening position
    like: opening-red-general
    mirror: sides

  - id: opening-red-advisors
    title: The red advisors in the opening position
    topic: setup
    steps:
      - {pieces: {d1: a, f1: a}}

  - id: opening-black-advisors
    title: The black advisors in the opening position
    topic: setup
    hidden: true
    steps:
      - {pieces: {d10: A, f10: A}}

  - id: opening-red-elephants
    title: The red elephants in the opening position
    topic: setup
    hidden: true
    steps:
      - {pieces: {c1: e, g1: e}}

  - id: opening-black-elephants
    title: The black elephants in the opening position
    topic: setup
    steps:
      - {pieces: {c10: E, g10: E}}

  - id: opening-red-horses
    title: The red horses in the opening position
    topic: setup
    hidden: true
    steps:
      - {pieces: {b1: h, h1: h}}

  - id: opening-black-horses
    title: The black horses in the opening position
    topic: setup
    steps:
      - {pieces: {b10: H, h10: H}}

  - id: opening-red-chariots
    title: The red chariots in the opening position
    topic: setup
    steps:
      - {pieces: {a1: c, i1: c}}

  - id: opening-black-chariots
    title: The black chariots in the opening position
    like: opening-red-chariots
    mirror: sides

  - id: opening-red-cannons
    title: The red cannons in the opening position
    topic: setup
    steps:
      - {pieces: {b3: "n", h3: "n"}}

  - id: opening-black-cannons
    title: The black cannons in the opening position
    topic: setup
    hidden: true
    steps:
      - {pieces: {b8: "N", h8: "N"}}

  - id: opening-red-soldiers
    title: The red soldiers in the opening position
    topic: setup
    steps:
      - {pieces: {a4: s, c4: s, e4: s, g4: s, i4: s}}

  - id: opening-black-soldiers
    title: The black soldiers in the opening position
    like: opening-red-soldiers
    mirror: sides

  - id: opening-board
    title: The whole opening position
    topic: setup
    hint: An empty point is '.'.
    steps:
      - board: |
          CHEAGAEHC
          .........
          .N.....N.
          S.S.S.S.S
          .........
          ---------
          .........
          s.s.s.s.s
          .n.....n.
          .........
          cheagaehc

  - id: opening-turn
    title: Red moves first
    requirement: first-turn
    topic: setup
    steps:
      - {status: RED_TURN}

  - id: restart
    title: A second newGame() restores the pieces and the turn
    requirement: restart
    topic: setup
    steps:
      - d1e2
      - new-game
      - {status: RED_TURN}

  - id: restart-after-capture
    title: A second newGame() brings captured pieces back
    requirement: restart
    topic: setup
    steps: [b3b10, a10b10, new-game, {status: RED_TURN}]
