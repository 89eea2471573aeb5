faults:
- id: both-tiles-asked-first
  requirement: opening
  what: newGame shows the source an empty board both times, so the second tile can land on the first.
  edits:
  - find: "board.addTile(source);\n        board.addTile(source);"
    with: "int[][] start = new int[Board.SIZE][Board.SIZE];\n        game2048.Tile first = source.next(start);\n        game2048.Tile second = source.next(start);\n        start[first.row()][first.column()] = first.value();\n        start[second.row()][second.column()] = second.value();\n        board = new Board(start);"
- id: won-flag-outlives-game
  requirement: restart
  what: After a game has been won, newGame starts a game whose status is still WON.
  edits:
  - find: private int score;
    with: "private int score;\n    private boolean won;"
  - find: if (board.hasGoal()) {
    with: "if (board.hasGoal()) {\n            won = true;\n        }\n        if (won) {"
  - find: score = startScore;
    with: "score = startScore;\n        won = false;"
  - find: score = saved.score();
    with: "score = saved.score();\n        won = false;"
  - find: score = last.score();
    with: "score = last.score();\n        won = false;"
- id: load-adds-to-score
  requirement: loading
  what: load adds the given score to the score of the game before.
  edits:
  - find: score = startScore;
    with: score += startScore;
- id: one-gap-closed-after-merge
  requirement: sliding
  what: When the first two tiles of a full line merge, only the third tile closes up and the fourth stays behind a gap.
  edits:
  - find: "gained += merge(line);\n            closeGaps(line);"
    with: "gained += merge(line);\n            for (int i = 1; i < SIZE - 1; i++) {\n                if (line[i] == 0) {\n                    line[i] = line[i + 1];\n                    line[i + 1] = 0;\n                    break;\n                }\n            }"
- id: down-skips-last-column
  requirement: sliding
  what: A slide down leaves the tiles of the last column where they are.
  edits:
  - find: for (int index = 0; index < SIZE; index++) {
    with: "int lines = direction == Direction.DOWN ? SIZE - 1 : SIZE;\n        for (int index = 0; index < lines; index++) {"
- id: boxed-tiles-compared-by-identity
  requirement: merging
  what: Equal tiles of 128 or more do not merge, because they are compared as Integer objects with ==.
  edits:
  - find: if (line[i] != 0 && line[i] == line[i + 1]) {
    with: "Integer here = line[i];\n            Integer next = line[i + 1];\n            if (here != 0 && here == next) {"
- id: merged-tile-merges-backwards
  requirement: merging
  what: A tile made by a merge merges again with an equal tile ahead of it, so 4 2 2 0 slides left to 8 0 0 0.
  edits:
  - find: points += line[i];
    with: "points += line[i];\n                if (i > 0 && line[i - 1] == line[i]) {\n                    line[i - 1] *= 2;\n                    line[i] = 0;\n                    points += line[i - 1];\n                }"
- id: skips-pair-after-merge
  requirement: merging
  what: Of two pairs in one line only the first merges, because the loop skips one square too many.
  edits:
  - find: points += line[i];
    with: "points += line[i];\n                i += 2;"
- id: no-tile-on-winning-slide
  requirement: new-tiles
  what: The slide that makes 2048 brings no new tile.
  edits:
  - find: "score += gained;\n        board.addTile(source);"
    with: "score += gained;\n        if (board.hasGoal()) {\n            return true;\n        }\n        board.addTile(source);"
- id: source-asked-before-check
  requirement: new-tiles
  what: A slide that changes nothing returns false but still brings a new tile if there is room.
  edits:
  - find: "if (!board.canSlide(direction)) {\n            return false;"
    with: "if (!board.canSlide(direction)) {\n            boolean room = false;\n            for (int i = 0; i < 16; i++) {\n                room |= board.get(i / 4, i % 4) == 0;\n            }\n            if (room) {\n                board.addTile(source);\n            }\n            return false;"
- id: second-merge-replaces-points
  requirement: score
  what: When two pairs merge in one line, only the second one scores.
  edits:
  - find: points += line[i];
    with: points = line[i];
- id: true-only-with-merge
  requirement: answers
  what: A slide that moves tiles but merges none is made, but returns false.
  edits:
  - find: "board.addTile(source);\n        return true;"
    with: "board.addTile(source);\n        return gained > 0;"
- id: pair-in-last-column-missed
  requirement: ending
  what: A full board is lost although two equal tiles stand one above the other in the last column.
  edits:
  - find: if (row + 1 < SIZE && here == tiles[row + 1][column]) {
    with: if (row + 1 < SIZE && column + 1 < SIZE && here == tiles[row + 1][column]) {
- id: stuck-checked-before-won
  requirement: ending
  what: A stuck board with a tile of 2048 is lost instead of won.
  edits:
  - find: "        if (board.hasGoal()) {\n            return Status.WON;\n        }\n        if (board.isStuck()) {\n            return Status.LOST;\n        }"
    with: "        if (board.isStuck()) {\n            return Status.LOST;\n        }\n        if (board.hasGoal()) {\n            return Status.WON;\n        }"
- id: won-save-refused
  requirement: own-save
  what: A saved game that has been won is refused, because the check allows only tiles below 2048.
  edits:
  - find: if (value < 2 || Integer.bitCount(value) != 1) {
    with: if (value < 2 || value >= GOAL || Integer.bitCount(value) != 1) {
- id: score-read-as-short
  requirement: own-save
  what: A game saved with a score above 32767 is refused, because the score is read as a short.
  edits:
  - find: int score = Integer.parseInt(lines.get(1)
    with: int score = Short.parseShort(lines.get(1)
- id: even-tiles-accepted
  requirement: damaged-save
  what: A garbled save with a tile such as 6 or 12 is loaded, because tiles are only checked to be even.
  edits:
  - find: Integer.bitCount(value) != 1
    with: value % 2 != 0
- id: wrong-exception-caught
  requirement: damaged-save
  what: loadFrom crashes on a save with a letter in place of a digit, because it catches the wrong exception.
  edits:
  - find: catch (NumberFormatException e)
    with: catch (java.util.InputMismatchException e)
- id: name-found-by-prefix
  requirement: login
  what: A name that is the start of an earlier name counts as taken, so Ann cannot register after Anna.
  edits:
  - find: if (names.get(i).equals(name)) {
    with: if (names.get(i).startsWith(name)) {
- id: register-refused-while-logged-in
  requirement: login
  what: register returns false for a free name while somebody is logged in.
  edits:
  - find: return users.add(name, password);
    with: return user == null && users.add(name, password);
- id: save-number-shifts
  requirement: user-save
  what: When a new user registers, earlier users lose their saves to others, because the new user goes first in the list that numbers the files.
  edits:
  - find: "names.add(name);\n        passwords.add(password);"
    with: "names.add(0, name);\n        passwords.add(0, password);"
- id: first-user-save-never-replaced
  requirement: user-save
  what: A second saveGame returns true but leaves the user's earlier save in place.
  edits:
  - find: saveTo(users.saveOf(user));
    with: "Path own = users.saveOf(user);\n        if (own.toFile().createNewFile()) {\n            saveTo(own);\n        }"
- id: undo-reaches-before-load
  requirement: undo
  what: undo goes back past load into the game before.
  edits:
  - find: "history.clear();\n        board = new Board(tiles);"
    with: board = new Board(tiles);
- id: no-choice-without-merge
  requirement: machine
  what: chooseMove returns LEFT whenever no slide merges anything, even if LEFT is refused.
  edits:
  - find: "Direction best = null;\n        int bestGain = -1;"
    with: "Direction best = Direction.LEFT;\n        int bestGain = 0;"
