readings:
  - id: unnamed-promotion-is-queen
    what: A promotion that names no piece gives a queen, and a promotion letter on any other move is refused.
    edits:
      - {find: 'char promotion = move.promotion();', with: 'char promotion = move.promotion(); if (!board.promotes(r1, c1, r2) && promotion != ''.'') throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN); if (promotion == ''.'') promotion = ''q'';'}
  - id: attacked-castling-leaves-check
    what: Castling out of or across an attack is refused with LEAVES_CHECK instead of INVALID_MOVE_PATTERN.
    edits:
      - {find: 'if (isAttacked(row, 4, !whiteToMove))', with: 'if (false)'}
      - {find: 'return !isAttacked(row, kingSide ? 5 : 3, !whiteToMove);', with: 'return true;'}
      - {find: 'boolean mover = whiteToMove;', with: 'boolean mover = whiteToMove; if (isCastling(r1, c1, r2, c2) && (isAttacked(r1, c1, !mover) || isAttacked(r1, (c1 + c2) / 2, !mover))) return true;'}
  - id: game-over-tested-last
    what: After the end the errors of the table come first, and GAME_OVER only when none applies.
    edits:
      - {find: 'if (gameOver) throw new IllegalMoveException(MoveError.GAME_OVER);', with: ''}
      - {find: 'if (board.leavesCheck(r1, c1, r2, c2))', with: 'if (gameOver) throw new IllegalMoveException(MoveError.GAME_OVER); if (board.leavesCheck(r1, c1, r2, c2))'}
  - id: board-errors-other-order
    what: A board with several faults is refused for its pawns, then its kings, then its header, and no line is named.
    edits:
      - {find: 'readHeader(fields, result);', with: ''}
      - {find: 'checkKings(result);', with: ''}
      - {find: 'checkPawns(result);', with: 'checkPawns(result); checkKings(result); readHeader(fields, result);'}
      - {find: 'new InvalidBoardException(error, 1)', with: 'new InvalidBoardException(error, 0)'}
  - id: passed-cell-always-distinguishes
    what: For repetition, a position with a passed cell differs from one without, even if nothing can capture there.
    edits:
      - {find: 'board.enPassantPossible() ?', with: 'board.passedRow >= 0 ?'}
  - id: odd-text-other-way
    what: Castling rights must be in the order KQkq, a move file may use capitals, and an unknown promotion letter is left for move to judge.
    edits:
      - {find: 'if (!fields[2].equals("-")) {', with: 'if (!fields[2].equals("-")) { if (!fields[2].matches("K?Q?k?q?")) throw bad(BoardError.INVALID_HEADER);'}
      - {find: 'lines[next].trim();', with: 'lines[next].trim().toLowerCase(java.util.Locale.ROOT);'}
      - {find: '[qrbn]?")', with: '[a-z]?")'}
