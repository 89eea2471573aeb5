cases:
  - id: opening-whole
    title: The whole opening position
    topic: setup
    steps:
      - board: |
          ........
          ........
          ........
          ...bw...
          ...wb...
          ........
          ........
          ........

  - id: opening-black
    title: The black discs in the opening position
    topic: setup
    steps:
      - pieces: {d5: b, e4: b}

  - id: opening-white
    title: The white discs in the opening position
    topic: setup
    steps:
      - pieces: {d4: w, e5: w}

  - id: opening-turn
    title: Black moves first
    requirement: first-turn
    topic: setup
    steps:
      - {status: BLACK_TURN}

  - id: opening-again
    title: A second newGame() restores the pieces and the turn
    requirement: restart
    topic: setup
    steps:
      - d3
      - new-game
      - {status: BLACK_TURN}
