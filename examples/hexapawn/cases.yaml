# yaml-language-server: $schema=../../schemas/cases.schema.json
cases:
  - id: opening
    title: Three pawns each, and White starts
    expect: {board: "ppp ... PPP", status: WHITE_TURN}

  - id: advance
    title: A pawn advances one square, onto an empty one
    steps: [b1b2, a3a2]
    allowed: [c1c2]
    refused: [b2b3, c1c3, a1a2]

  - id: capture
    title: A pawn captures diagonally
    hidden: true
    board: "p.p .p. P.P w"
    allowed: [a1b2, c1b2]
    refused: [a1b1]
