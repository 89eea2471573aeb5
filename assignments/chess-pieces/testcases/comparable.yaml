cases:
  - id: comparable-declared
    title: ChessPiece implements Comparable
    topic: comparable
    steps:
      - {class: ChessPiece, implements: Comparable}

  - id: comparable-pawn-queen
    title: A pawn is less than a queen
    topic: comparable
    steps:
      - "low = new Pawn(ChessPiece.Player.BLACK, \"h5\")"
      - "high = new Queen(ChessPiece.Player.WHITE, \"b3\")"
      - {eval: low.compareTo(high), sign: negative}
      - {eval: high.compareTo(low), sign: positive}
      - {eval: "low.compareTo(new Pawn(ChessPiece.Player.WHITE, \"a2\"))", sign: zero}

  - id: comparable-knight-bishop
    title: A knight is less than a bishop
    topic: comparable
    hint: Casting the difference to int loses the half point.
    steps:
      - "low = new Knight(ChessPiece.Player.BLACK, \"h5\")"
      - "high = new Bishop(ChessPiece.Player.WHITE, \"b3\")"
      - {eval: low.compareTo(high), sign: negative}
      - {eval: high.compareTo(low), sign: positive}
      - {eval: "low.compareTo(new Knight(ChessPiece.Player.WHITE, \"a2\"))", sign: zero}

  - id: comparable-rook-king
    title: A rook is less than a king
    topic: comparable
    hidden: true
    steps:
      - "low = new Rook(ChessPiece.Player.BLACK, \"h5\")"
      - "high = new King(ChessPiece.Player.WHITE, \"b3\")"
      - {eval: low.compareTo(high), sign: negative}
      - {eval: high.compareTo(low), sign: positive}
      - {eval: "low.compareTo(new Rook(ChessPiece.Player.WHITE, \"a2\"))", sign: zero}
