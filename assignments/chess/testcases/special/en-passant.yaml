# Moves that look like en passant. No rule that could be switched off forbids them, so no search finds them.
cases:
  - id: passant-after-a-step-white
    title: En passant follows only a long move
    rule: near-misses
    topic: en-passant
    board: "4k3/8/3p4/4P3/8/8/8/4K3 b - - 0 1"
    steps: [d6d5]
    refused: [e5d6]

  - id: passant-after-a-step-black
    like: passant-after-a-step-white
    mirror: [sides, files]
    hidden: true

  - id: passant-from-afar-white
    title: En passant is a pawn's ordinary capture
    rule: near-misses
    topic: en-passant
    board: "4k3/3p4/8/1P2P1P1/8/8/8/4K3 b - - 0 1"
    steps: [d7d5]
    allowed: [e5d6]
    refused: [b5d6, g5d6, b5c6, g5f6]

  - id: passant-from-afar-black
    like: passant-from-afar-white
    mirror: [sides, files]
    hidden: true

  - id: passant-another-pawn-white
    title: En passant takes only the pawn that has just moved
    rule: near-misses
    topic: en-passant
    board: "4k3/3p1p2/8/4Pp2/8/8/8/4K3 b - - 0 1"
    steps: [d7d5]
    allowed: [e5d6]
    refused: [e5f6]

  - id: passant-another-pawn-black
    like: passant-another-pawn-white
    mirror: [sides, files]
    hidden: true
