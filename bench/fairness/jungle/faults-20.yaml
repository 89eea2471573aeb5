faults:
- id: black-cat-and-dog-mirrored
  requirement: opening
  what: Black's cat and dog are put on the same files as Red's, so they start on each other's squares.
  edits:
  - find: "set(7, 1, new Animal('D'));\n        set(7, 5, new Animal('C'));"
    with: "set(7, 1, new Animal('C'));\n        set(7, 5, new Animal('D'));"
- id: new-game-keeps-winner
  requirement: restart
  what: newGame() does not clear the winner, so a game started after a win is already over.
  edits:
  - find: startFrom(openingBoard(), Player.RED, null);
    with: startFrom(openingBoard(), Player.RED, winner);
- id: side-compared-with-double-equals
  requirement: loading
  what: The side's name is compared with ==, so every loaded board has Red to move.
  edits:
  - find: sideName.equals("black") ? Player.BLACK
    with: sideName == "black" ? Player.BLACK
- id: any-letter-is-an-animal
  requirement: refusing
  what: Any alphabetic character counts as an animal, so a board with an x loads instead of giving UNKNOWN_PIECE.
  edits:
  - find: '"rcdwptleRCDWPTLE".indexOf(letter) >= 0'
    with: Character.isLetter(letter)
- id: saved-side-from-move-count
  requirement: saving
  what: save() works out the side from the number of moves played, so it is wrong in a game loaded with Black to move.
  edits:
  - find: 'text.append(turn == Player.RED ? "red" : "black");'
    with: 'text.append(history.size() % 2 == 0 ? "red" : "black");'
- id: step-distance-summed-before-abs
  requirement: steps
  what: The two differences are added before the absolute value is taken, so a jump such as two up and one left counts as a step.
  edits:
  - find: return rowDistance + colDistance == 1;
    with: return Math.abs((r2 - r1) + (c2 - c1)) == 1;
- id: elephant-takes-rat
  requirement: strength
  what: Only the rat's half of the exception is written, so the elephant takes the rat by ordinary strength.
  edits:
  - find: "        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }\n"
    with: ''
- id: dog-outranks-wolf
  requirement: strength
  what: The dog's and the wolf's ranks are swapped, so the dog takes the wolf and the wolf cannot take the dog.
  edits:
  - find: "DOG = 3;\n    public static final int WOLF = 4;"
    with: "DOG = 4;\n    public static final int WOLF = 3;"
- id: swimming-rat-takes-bank-rat
  requirement: river
  what: The ban on taking from the river is written only for the elephant, so a swimming rat takes a rat on land.
  edits:
  - find: if (fromRiver && !toRiver) {
    with: if (fromRiver && defender.getRank() == Animal.ELEPHANT) {
- id: own-rat-does-not-stop-sideways-leap
  requirement: leaps
  what: A leap along a rank is stopped only by an enemy rat, so the lion and tiger leap over their own.
  edits:
  - find: if (board.get(r1, c) != null) {
    with: if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {
- id: elephant-leaps-too
  requirement: leaps
  what: Leaping is allowed from the tiger's rank upwards, so the elephant leaps too.
  edits:
  - find: rank == LION || rank == TIGER
    with: rank >= TIGER
- id: own-trap-weakens
  requirement: traps
  what: Any trap weakens the animal in it, so an animal in its own side's trap can be taken by a weaker enemy.
  edits:
  - find: Board.isTrap(r2, c2, attacker.getOwner())
    with: Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK)
- id: trapped-rat-safe-from-elephant
  requirement: traps
  what: The elephant-and-rat rule is tested before the trap, so the elephant cannot take a rat that stands in one of its traps.
  edits:
  - find: '        if (trapped) {'
    with: "        if (attacker.getRank() == Animal.ELEPHANT && defender.getRank() == Animal.RAT) {\n            return false;\n        }\n        if (trapped) {"
  - find: "        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }\n"
    with: ''
- id: black-enters-own-den
  requirement: dens
  what: The own-den rule is written for Red only, so Black's animals may enter d9.
  edits:
  - find: if (Board.isDen(r2, c2, mover.getOwner())) {
    with: if (mover.getOwner() == Player.RED && r2 == 0 && c2 == 3) {
- id: refused-move-loses-turn
  requirement: turns
  what: The turn is switched before the animal's rules are tested, so a move refused with INVALID_MOVE_PATTERN costs the turn.
  edits:
  - find: '        if (!Rules.isValidMove(board, r1, c1, r2, c2)) {'
    with: "        turn = turn.other();\n        if (!Rules.isValidMove(board, r1, c1, r2, c2)) {"
  - find: "        turn = turn.other();\n        winner"
    with: '        winner'
- id: play-stops-at-malformed-line
  requirement: move-files
  what: A line that is no move ends the loop, so the steps after it are neither played nor reported.
  edits:
  - find: "MoveError.MALFORMED_STEP));\n                continue;"
    with: "MoveError.MALFORMED_STEP));\n                break;"
- id: blocked-test-on-mover
  requirement: ending
  what: After a move the mover is tested for having no move instead of the next side, so blocking the opponent does not win.
  edits:
  - find: "        turn = turn.other();\n        winner = Rules.findWinner(board, turn);"
    with: "        winner = Rules.findWinner(board, turn);\n        turn = turn.other();"
- id: targets-only-neighbours
  requirement: targets
  what: targets tries only the neighbouring squares, so leaps are never listed.
  edits:
  - find: if (Rules.isValidMove(board, row, col, r, c)) {
    with: if (Math.abs(r - row) + Math.abs(c - col) == 1 && Rules.isValidMove(board, row, col, r, c)) {
- id: undo-loses-captured-animal
  requirement: undo
  what: undo() empties the square that the animal moved to, so a captured animal does not come back.
  edits:
  - find: board.set(last.toRow, last.toCol, last.captured);
    with: board.set(last.toRow, last.toCol, null);
- id: refused-move-enters-history
  requirement: undo
  what: The move is recorded before the animal's rules are tested, so the undo() after a refused move returns true without taking back the last real one.
  edits:
  - find: "        history.push(new MoveRecord(board, r1, c1, r2, c2));\n"
    with: ''
  - find: '        if (!Rules.isValidMove(board, r1, c1, r2, c2)) {'
    with: "        history.push(new MoveRecord(board, r1, c1, r2, c2));\n        if (!Rules.isValidMove(board, r1, c1, r2, c2)) {"
- id: late-win-as-good-as-now
  requirement: greedy
  what: A win scores the same at any depth, so the machine may put off a win in one for a move that wins later.
  edits:
  - find: result = WIN * depth;
    with: result = WIN;
- id: search-misses-own-second-move
  requirement: search
  what: The recursion stops one level early, so the machine sees only its move and the reply and misses wins in two.
  edits:
  - find: '} else if (depth > 1) {'
    with: '} else if (depth > 2) {'
