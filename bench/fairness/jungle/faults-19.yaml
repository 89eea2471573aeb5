faults:
- id: black-cat-and-dog-mirrored
  requirement: opening
  what: Black's cat and dog are put on the same files as Red's, so they start on each other's squares.
  edits:
  - find: set(7, 1, new Animal('D'));
    with: set(7, 1, new Animal('C'));
  - find: set(7, 5, new Animal('C'));
    with: set(7, 5, new Animal('D'));
- id: new-game-keeps-winner
  requirement: restart
  what: newGame() does not clear the winner, so a game started after a win is already over.
  edits:
  - find: startFrom(openingBoard(), Player.RED, null);
    with: startFrom(openingBoard(), Player.RED, winner);
- id: load-keeps-old-turn
  requirement: loading
  what: load() only ever switches the turn to Black, so a board with Red to move keeps Black's turn from the game before.
  edits:
  - find: 'sideName.equals("black") ? Player.BLACK : Player.RED;'
    with: 'sideName.equals("black") ? Player.BLACK : turn;'
- id: extra-ranks-accepted
  requirement: refusing
  what: Only boards with too few ranks are refused, so a tenth rank is silently dropped.
  edits:
  - find: lines.size() != Board.ROWS
    with: lines.size() < Board.ROWS
- id: save-names-last-mover
  requirement: saving
  what: save() writes the side that has just moved instead of the side to move.
  edits:
  - find: 'turn == Player.RED ? "red" : "black"'
    with: 'turn == Player.RED ? "black" : "red"'
- id: diagonal-steps-allowed
  requirement: steps
  what: Each distance is limited to one separately, so animals may also step diagonally.
  edits:
  - find: return rowDistance + colDistance == 1;
    with: return rowDistance <= 1 && colDistance <= 1;
- id: elephant-takes-rat
  requirement: strength
  what: Only the rat's half of the exception is written, so the elephant may take the rat.
  edits:
  - find: "        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }\n"
    with: ''
- id: wolf-outranks-leopard
  requirement: strength
  what: The ranks of wolf and leopard are swapped, so the wolf takes the leopard and not the reverse.
  edits:
  - find: WOLF = 4;
    with: WOLF = 5;
  - find: LEOPARD = 5;
    with: LEOPARD = 4;
- id: swimming-rat-takes-rat-ashore
  requirement: river
  what: Leaving the river is barred only against the elephant, so a swimming rat may take a rat on land.
  edits:
  - find: if (fromRiver && !toRiver) {
    with: if (fromRiver && !toRiver && defender.getRank() == Animal.ELEPHANT) {
- id: swimming-rat-untouchable
  requirement: river
  what: Every capture into the river is refused, so a rat in the river cannot take another there.
  edits:
  - find: if (!fromRiver && toRiver) {
    with: if (toRiver) {
- id: own-rat-lets-sideways-leap
  requirement: leaps
  what: A leap along a rank is stopped only by an enemy rat, so the leaper's own rat is jumped.
  edits:
  - find: if (board.get(r1, c) != null) {
    with: if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {
- id: file-leap-over-land
  requirement: leaps
  what: A leap along a file does not test for water, so lion and tiger jump three empty land squares too.
  edits:
  - find: "                if (!Board.isRiver(r, c1)) {\n                    return false;\n                }\n"
    with: ''
- id: any-trap-weakens
  requirement: traps
  what: The trap's owner is ignored, so an animal in its own side's trap may be taken by any enemy.
  edits:
  - find: boolean trapped = Board.isTrap(r2, c2, attacker.getOwner());
    with: boolean trapped = Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);
- id: trapped-attacker-has-no-strength
  requirement: traps
  what: An animal in an enemy trap counts as rank 0 when it attacks too, so it can take nothing from there.
  edits:
  - find: int attack = attacker.getRank();
    with: 'int attack = Board.isTrap(r1, c1, defender.getOwner()) ? 0 : attacker.getRank();'
- id: black-enters-own-den
  requirement: dens
  what: The ban on the own den is written for Red only, so Black's animals may enter d9.
  edits:
  - find: if (Board.isDen(r2, c2, mover.getOwner())) {
    with: if (mover.getOwner() == Player.RED && Board.isDen(r2, c2, Player.RED)) {
- id: either-sides-animal-moves
  requirement: turns
  what: move() does not test whose animal it is, so a player may move the other side's animals.
  edits:
  - find: if (piece == null || piece.getOwner() != turn) {
    with: if (piece == null) {
- id: malformed-line-not-reported
  requirement: move-files
  what: A line that is no move is skipped without being reported as MALFORMED_STEP.
  edits:
  - find: skipped.add(new SkippedMove(stepNumber, MoveError.MALFORMED_STEP));
    with: ''
- id: stuck-test-on-wrong-side
  requirement: ending
  what: The end is tested before the turn changes, so a side that is left with no move does not lose.
  edits:
  - find: "turn = turn.other();\n        winner = Rules.findWinner(board, turn);"
    with: "winner = Rules.findWinner(board, turn);\n        turn = turn.other();"
- id: targets-miss-long-leap
  requirement: targets
  what: targets() looks at most three squares away, so it leaves out leaps along a file.
  edits:
  - find: for (int r = 0; r < Board.ROWS; r++) {
    with: for (int r = Math.max(0, row - 3); r <= Math.min(Board.ROWS - 1, row + 3); r++) {
- id: undo-loses-captured-animal
  requirement: undo
  what: undo() empties the target square, so a captured animal does not come back.
  edits:
  - find: board.set(last.toRow, last.toCol, last.captured);
    with: board.set(last.toRow, last.toCol, null);
- id: capture-scored-as-trade
  requirement: greedy
  what: A capture is scored as the victim's rank minus the taker's, so the machine passes over free animals that are weaker than the taker.
  edits:
  - find: (10 + m.captured.getRank()) * (10 + depth)
    with: (m.captured.getRank() - m.moved.getRank()) * (10 + depth)
- id: search-stops-at-reply
  requirement: search
  what: The search looks only at its move and the reply, so it misses wins in two of its own moves.
  edits:
  - find: DEPTH = 3;
    with: DEPTH = 2;
