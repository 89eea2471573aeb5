faults:
  - id: black-four-ranks
    requirement: opening
    what: Black also starts with men on rank 4.
    edits:
      - {find: 'row <= 2', with: 'row <= 3'}
  - id: load-upside-down
    requirement: loading
    what: load reads the first line as rank 1.
    edits:
      - {find: 'board.cells[7 - i][j]', with: 'board.cells[i][j]'}
  - id: missing-side-accepted
    requirement: refusing
    what: A board whose side is missing or unknown is accepted with Black to move.
    edits:
      - {find: 'if (!named)', with: 'if (false)'}
  - id: save-transposed
    requirement: saving
    what: save writes the board with ranks and files swapped.
    edits:
      - {find: 'position.cells[rank][file]', with: 'position.cells[file][rank]'}
  - id: man-rightwards-only
    requirement: man
    what: A man can step only towards file h.
    edits:
      - {find: 'Math.abs(across) != 1', with: 'across != 1'}
  - id: man-any-number-of-files
    requirement: man
    what: A man may cross any number of files while it goes one rank forwards.
    edits:
      - {find: 'Math.abs(across) != 1', with: 'across == 0'}
  - id: men-step-both-ways
    requirement: man
    what: The men of both sides may step backwards.
    edits:
      - {find: "if (man.color == Piece.BLACK) {\n            return up == 1;\n        }\n        return up == -1;", with: 'return Math.abs(up) == 1;'}
  - id: downward-jump-takes-nothing
    requirement: jumps
    what: A jump towards rank 1 leaves the jumped piece on the board.
    edits:
      - {find: 'boolean captured = Math.abs(r2 - r1) == 2;', with: 'boolean captured = r2 - r1 == 2;'}
  - id: leftward-jump-clears-wrong-square
    requirement: jumps
    what: A jump towards file a clears the square on the other diagonal, or crashes if that is off the board.
    edits:
      - {find: '[(c1 + c2) / 2] = null;', with: '[c1 + 1] = null;'}
  - id: jump-files-unchecked
    requirement: jumps
    what: A jump of two ranks is accepted however many files it crosses, if an enemy stands about halfway.
    edits:
      - {find: 'Math.abs(dr) != 2 || Math.abs(dc) != 2', with: 'Math.abs(dr) != 2'}
  - id: jump-cannot-land-on-a
    requirement: jumps
    what: A jump cannot land on file a.
    edits:
      - {find: 'int dr = toRow - fromRow;', with: 'if (toCol <= 0) return false; int dr = toRow - fromRow;'}
  - id: enemy-capture-forbids-step
    requirement: compulsory
    what: A step is also refused when only the other side could capture.
    edits:
      - {find: 'hunter != null && hunter.color == color', with: 'hunter != null'}
  - id: crowned-a-move-late
    requirement: crowning
    what: Crowning tests the rank that the man left, so a man on the far rank stays a man.
    edits:
      - {find: 'onFarRank(moving, r2)', with: 'onFarRank(moving, r1)'}
  - id: chain-never-cleared
    requirement: chains
    what: The chain's piece is not forgotten when the chain ends, so every move of the other side is refused.
    edits:
      - {find: "endChain();\n        turn = Piece.other(turn);", with: 'turn = Piece.other(turn);'}
  - id: chain-two-jumps-at-most
    requirement: chains
    what: The turn passes after the second jump of a chain, even if a third is possible.
    edits:
      - {find: 'captured && !crowned', with: 'captured && !crowned && chainRow == -1'}
  - id: off-board-start-crash
    requirement: turns
    what: A move from a square off the board crashes with an index exception.
    edits:
      - {find: 'if (!Board.inside(fromRow, fromCol))', with: 'if (false)'}
  - id: play-drops-last-line
    requirement: move-files
    what: play never reads the last line of the file.
    edits:
      - {find: 'index < lines.length', with: 'index < lines.length - 1'}
  - id: blocked-side-draws
    requirement: ending
    what: The game is drawn when a side has pieces but no move.
    edits:
      - {find: 'return winner == Piece.BLACK ?', with: 'if (board.count(turn) > 0 && board.count(Piece.other(turn)) > 0) return Status.DRAW; return winner == Piece.BLACK ?'}
  - id: kings-not-counted
    requirement: ending
    what: A side that has only kings left loses.
    edits:
      - {find: 'p != null && p.color == color', with: 'p != null && !p.king && p.color == color'}
  - id: targets-pile-up
    requirement: targets
    what: targets reuses one set and never empties it, so it also lists the squares of earlier calls.
    edits:
      - {find: 'Set<Square> found = new HashSet<>();', with: ''}
      - {find: 'int winner;', with: 'int winner; private final Set<Square> found = new HashSet<>();'}
  - id: machine-ignores-chain
    requirement: machine
    what: In a chain chooseMove may return a jump by another piece.
    edits:
      - {find: 'return new Computer(turn).choose(this);', with: 'DraughtsGame position = copy(); position.endChain(); return new Computer(turn).choose(position);'}
  - id: search-ignores-wins
    requirement: search
    what: The search scores a finished game as 0, so it neither seeks a win nor avoids a loss.
    edits:
      - {find: 'return game.winner == me ? WIN + depth : -WIN - depth;', with: 'return 0;'}
