cases:
  - id: last-mover-backwards
    title: 'Your load() reads LAST_MOVER backwards: it names the side that has just moved, so the other side plays.'
    board: last-mover-backwards.chessboard
    steps: [status]
