faults:
  - id: black-man-backwards
    requirement: man
    what: A black man may step backwards.
    edits:
      - {find: 'return up == 1;', with: 'return Math.abs(up) == 1;'}
  - id: man-straight-ahead
    requirement: man
    what: A man may also step straight ahead.
    edits:
      - {find: 'Math.abs(across) != 1', with: 'Math.abs(across) > 1'}
  - id: king-flies
    requirement: king
    what: A king may go any distance along a diagonal.
    edits:
      - {find: 'return Math.abs(rows) == 1;', with: 'return Math.abs(rows) >= 1;'}
  - id: jump-own-piece
    requirement: jumps
    what: A piece may jump over one of its own side.
    edits:
      - {find: 'middle.color == jumper.color', with: 'false'}
  - id: jumped-piece-stays
    requirement: jumps
    what: The piece that was jumped stays on the board.
    edits:
      - {find: 'board.cells[(r1 + r2) / 2][(c1 + c2) / 2] = null;', with: ';'}
  - id: white-man-jumps-backwards
    requirement: jumps
    what: A white man may jump backwards.
    edits:
      - {find: 'jumper.color == Piece.WHITE && dr > 0', with: 'false'}
  - id: capture-optional
    requirement: compulsory
    what: A side that can capture may step instead.
    edits:
      - {find: 'if (mustCapture(side))', with: 'if (false)'}
  - id: white-never-crowned
    requirement: crowning
    what: A white man is never crowned, because its far rank is off by one.
    edits:
      - {find: 'return reached == 0;', with: 'return reached < 0;'}
  - id: chain-any-piece
    requirement: chains
    what: In a chain, any piece of the side may make the next jump.
    edits:
      - {find: 'fromRow != chainRow || fromCol != chainCol', with: 'false'}
  - id: crowning-continues-chain
    requirement: chains
    what: A man crowned by a jump goes on jumping as a king.
    edits:
      - {find: 'captured && !crowned', with: 'captured'}
  - id: moves-other-side
    requirement: turns
    what: The side to move may move the other side's pieces.
    edits:
      - {find: 'if (piece.color != side)', with: 'if (false)'}
  - id: off-board-target-crash
    requirement: turns
    what: A move to rank 9 or file i throws ArrayIndexOutOfBoundsException.
    edits:
      - {find: 'toRow > 7 || toCol < 0 || toCol > 7', with: 'toRow > 8 || toCol < 0 || toCol > 8'}
  - id: blocked-side-plays-on
    requirement: ending
    what: A side that has pieces but no move does not lose.
    edits:
      - {find: '!new MoveValidator(board).hasMove(turn)', with: 'false'}
  - id: winner-swapped
    requirement: ending
    what: The status names the loser as the winner.
    edits:
      - {find: 'winner == Piece.BLACK ?', with: 'winner != Piece.BLACK ?'}
  - id: white-two-ranks
    requirement: opening
    what: White starts with men on ranks 7 and 8 only.
    edits:
      - {find: 'row >= 5', with: 'row > 5'}
  - id: restart-keeps-pieces
    requirement: restart
    what: A second newGame leaves the pieces on ranks 4 and 5 where they were.
    edits:
      - {find: 'board.clear();', with: 'for (int k : new int[] {0, 1, 2, 5, 6, 7}) board.cells[k] = new Piece[8];'}
  - id: load-ignores-side
    requirement: loading
    what: A loaded board always has Black to move.
    edits:
      - {find: 'last.equals("white") ? Piece.WHITE : Piece.BLACK', with: 'Piece.BLACK'}
  - id: unknown-letter-empty
    requirement: refusing
    what: An unknown letter is read as an empty square.
    edits:
      - {find: 'throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);', with: 'return null;'}
  - id: steps-from-zero
    requirement: move-files
    what: Skipped steps are numbered from 0.
    edits:
      - {find: 'int step = 0;', with: 'int step = -1;'}
  - id: targets-miss-rank-8
    requirement: targets
    what: targets never lists a square on rank 8.
    edits:
      - {find: 'rank <= 8', with: 'rank < 8'}
  - id: undo-keeps-game-over
    requirement: undo
    what: After undoing a winning move the game is still over.
    edits:
      - {find: 'gameOver = before.gameOver;', with: ';'}
  - id: search-one-deep
    requirement: search
    what: The machine looks only at its own move, so it misses threats and wins in two.
    edits:
      - {find: 'DEPTH = 3', with: 'DEPTH = 1'}
