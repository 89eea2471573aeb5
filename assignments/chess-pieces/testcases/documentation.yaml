cases:
  - id: pawn-documented
    title: Pawn has Javadoc
    topic: documentation
    documented: Pawn

  - id: knight-documented
    title: Knight has Javadoc
    topic: documentation
    documented: Knight

  - id: bishop-documented
    title: Bishop has Javadoc
    topic: documentation
    documented: Bishop

  - id: rook-documented
    title: Rook has Javadoc
    topic: documentation
    documented: Rook

  - id: queen-documented
    title: Queen has Javadoc
    topic: documentation
    documented: Queen

  - id: king-documented
    title: King has Javadoc
    topic: documentation
    documented: King
