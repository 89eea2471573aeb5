cases:
  - id: pawn-class
    title: Pawn extends ChessPiece and knows its value
    topic: pawn
    steps:
      - {class: Pawn, extends: ChessPiece}
      - "piece = new Pawn(ChessPiece.Player.WHITE, \"c3\")"
      - {eval: piece.getValue(), is: 1}
      - {eval: piece.toString(), is: "Pawn[WHITE] @ c3"}

  - id: pawn-e2
    title: The moves of a white pawn on e2
    topic: pawn
    steps:
      - {eval: "new Pawn(ChessPiece.Player.WHITE, \"e2\").getMoves()", elements: [d3, e3, e4, f3]}

  - id: pawn-f4
    title: The moves of a white pawn on f4
    topic: pawn
    steps:
      - {eval: "new Pawn(ChessPiece.Player.WHITE, \"f4\").getMoves()", elements: [e5, f5, g5]}

  - id: pawn-h7
    title: The moves of a black pawn on h7
    topic: pawn
    steps:
      - {eval: "new Pawn(ChessPiece.Player.BLACK, \"h7\").getMoves()", elements: [g6, h5, h6]}

  - id: pawn-d5
    title: The moves of a black pawn on d5
    topic: pawn
    steps:
      - {eval: "new Pawn(ChessPiece.Player.BLACK, \"d5\").getMoves()", elements: [c4, d4, e4]}

  - id: pawn-a7
    title: The moves of a white pawn elsewhere
    topic: pawn
    hidden: true
    steps:
      - {eval: "new Pawn(ChessPiece.Player.WHITE, \"a7\").getMoves()", elements: [a8, b8]}

  - id: pawn-b2
    title: The moves of a black pawn elsewhere
    topic: pawn
    hidden: true
    steps:
      - {eval: "new Pawn(ChessPiece.Player.BLACK, \"b2\").getMoves()", elements: [a1, b1, c1]}

  - id: pawn-h2
    title: The moves of a white pawn elsewhere
    topic: pawn
    hidden: true
    steps:
      - {eval: "new Pawn(ChessPiece.Player.WHITE, \"h2\").getMoves()", elements: [g3, h3, h4]}
