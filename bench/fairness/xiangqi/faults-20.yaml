faults:
- id: black-cannon-one-file-in
  requirement: opening
  what: A dot is miscounted in Black's cannon row, so a cannon starts on g8 instead of h8.
  edits:
  - find: '".N.....N."'
    with: '".N....N.."'
- id: new-game-rewrites-only-six-ranks
  requirement: restart
  what: newGame() writes the six occupied ranks into the old array, so pieces left on ranks 2, 5, 6 and 9 survive.
  edits:
  - find: Piece[][] fresh = new Piece[10][9];
    with: Piece[][] fresh = board;
- id: load-keeps-old-winner
  requirement: loading
  what: load forgets to clear the winner, so a board loaded after a finished game is still over.
  edits:
  - find: startFrom(loaded.pieces, loaded.redToPlay);
    with: "board = loaded.pieces;\n        redTurn = loaded.redToPlay;\n        history.clear();"
- id: short-row-line-counted-in-body
  requirement: refusing
  what: A short row is reported by its place in the body, not by its line in the file.
  edits:
  - find: int number = file.lineNumbers.get(i);
    with: int number = i + 1;
- id: cannons-not-counted
  requirement: refusing
  what: The cannon is missing from the list of pieces limited to two, so a board with three cannons of one side loads.
  edits:
  - find: '"aehcn"'
    with: '"aehc"'
- id: last-mover-saved-from-history
  requirement: saving
  what: save() takes LAST_MOVER from the move history and writes BLACK when that is empty, so a just-loaded board with Black to play is saved with the wrong side.
  edits:
  - find: return BoardFile.write(board, redTurn);
    with: return BoardFile.write(board, history.isEmpty() || !history.peek().moved.isRed());
- id: flying-general-misses-last-point
  requirement: general
  what: The scan between the generals stops one point early, so a piece directly in front of Black's general does not stop the flying general.
  edits:
  - find: k < high; k++
    with: k < high - 1; k++
- id: advisor-palace-four-ranks-deep
  requirement: advisor
  what: The palace's upper bound is one too high, so Red's advisor can step out onto rank 4.
  edits:
  - find: r2 <= firstRow + 2
    with: r2 <= firstRow + 3
- id: black-elephant-kept-off-bank
  requirement: elephant
  what: Black's river test is off by one, so its elephants cannot reach rank 6 on their own bank.
  edits:
  - find: '!red && r2 < 5'
    with: '!red && r2 <= 5'
- id: sideways-leg-on-target-rank
  requirement: horse
  what: For the wide jumps the leg is looked for on the target's rank, so the diagonal neighbour blocks the horse and the real leg does not.
  edits:
  - find: leg = board[r1][c1 + dc / 2];
    with: leg = board[r2][c1 + dc / 2];
- id: chariot-passes-towards-file-a
  requirement: chariot
  what: The rank loop only counts upwards from the start, so a chariot moving towards file a passes pieces.
  edits:
  - find: for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++)
    with: for (int x = c1 + 1; x < c2; x++)
- id: cannon-screen-is-a-flag
  requirement: cannon
  what: The cannon notes that there is a screen instead of counting screens, so it captures over two or more pieces.
  edits:
  - find: screens++;
    with: screens = 1;
- id: crossed-soldier-steps-diagonally
  requirement: soldier
  what: The sideways test asks only that the soldier does not go back or further than one rank, so across the river it also steps diagonally forwards.
  edits:
  - find: crossed && forward == 0 && sideways == 1
    with: crossed && forward >= 0 && forward <= 1 && sideways == 1
- id: only-destination-range-checked
  requirement: turns
  what: Only the second point is tested against the board's edges, so a move from off the board crashes instead of giving POSITION_OUT_OF_RANGE.
  edits:
  - find: '!onBoard(from) || !onBoard(to)'
    with: '!onBoard(to)'
- id: step-side-from-parity
  requirement: move-files
  what: A step's coordinates are read as Red's for odd steps and Black's for even ones, which goes wrong after a skipped step or when Black is to move first.
  edits:
  - find: move(readStep(steps.body.get(step - 1)));
    with: "redStep = step % 2 == 1;\n                move(readStep(steps.body.get(step - 1)));"
  - find: private Status winner;
    with: "private Status winner;\n    private boolean redStep;"
  - find: return redTurn ? square(y - 1, 9 - x)
    with: return redStep ? square(y - 1, 9 - x)
- id: step-number-is-body-line
  requirement: move-files
  what: A skipped step is numbered by its line after the header, so comment lines are counted as steps.
  edits:
  - find: new SkippedMove(step, refused.error())
    with: new SkippedMove(steps.lineNumbers.get(step - 1) - steps.headerLines, refused.error())
  - find: '    boolean hasBody;'
    with: "    boolean hasBody;\n    int headerLines;"
  - find: hasBody = true;
    with: "hasBody = true;\n                headerLines = i + 2;"
- id: play-goes-on-after-win
  requirement: ending
  what: The winner is reported but never tested before a move, so moves are still accepted after a general is captured.
  edits:
  - find: "        if (winner != null) return MoveError.GAME_OVER;\n"
    with: ''
- id: targets-nine-ranks
  requirement: targets
  what: targets loops over nine ranks as it does over nine files, so points on rank 10 are never listed.
  edits:
  - find: row2 < 10
    with: row2 < 9
- id: facing-general-is-no-check
  requirement: in-check
  what: The enemy general is left out of the attackers, so inCheck() is false when the generals face each other on an open file.
  edits:
  - find: attacker == null || attacker.isRed() == defender
    with: attacker == null || attacker instanceof General || attacker.isRed() == defender
- id: undo-leaves-winner
  requirement: undo
  what: undo() puts a captured general back but leaves the winner set, so the game stays over.
  edits:
  - find: "        if (last.taken instanceof General) {\n            winner = null;\n        }\n"
    with: ''
- id: machine-side-from-move-count
  requirement: machine
  what: The machine works out its side from the number of moves played, so on a board loaded with Black to play it moves a Red piece.
  edits:
  - find: .choose(redTurn)
    with: .choose(history.size() % 2 == 0)
- id: search-stops-after-reply
  requirement: search
  what: The search looks only at its own move and the reply, so it misses wins in two of its own moves.
  edits:
  - find: DEPTH = 3
    with: DEPTH = 2
