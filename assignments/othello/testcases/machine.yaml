cases:
  - id: machine-first
    title: The machine picks a legal first move, and does not play it
    topic: machine
    steps:
      - choose-move
      - {status: BLACK_TURN}

  - id: machine-reply
    title: The machine picks a legal reply
    topic: machine
    steps:
      - f5
      - choose-move
