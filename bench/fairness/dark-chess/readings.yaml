readings:
  - id: refuses-by-exception
    what: 'A missing or damaged save is refused with an IOException instead of false.'
    edits:
      - {find: "if (saved == null) { return false; }", with: "if (saved == null) { throw new IOException(\"Cannot load \" + file); }"}
  - id: machine-picks-at-random
    what: 'chooseMove picks any allowed reveal or move at random, and throws once the game is over.'
    edits:
      - {find: "List<Choice> options = board.moves(turn);", with: "List<Choice> options = board.moves(turn); for (int r = 0; r < Board.ROWS; r++) { for (int c = 0; c < Board.COLUMNS; c++) { if (board.get(r, c) == Pieces.HIDDEN) { options.add(new Choice(r, c, r, c)); } } } if (!options.isEmpty()) { return options.get(new java.util.Random().nextInt(options.size())); }"}
      - {find: "return options.isEmpty() ? null : options.get(0);", with: "throw new IllegalStateException(\"The game is over\");"}
  - id: undo-outlasts-save
    what: 'The save holds the history too, so moves from before the save can be undone after loadFrom.'
    edits:
      - {find: "SaveFile.write(file, board, turn);", with: "List<Snapshot> all = new ArrayList<>(history); all.add(new Snapshot(board, turn)); SaveFile.write(file, all);"}
      - {find: "public static void write(Path file, Board board, Turn turn) throws IOException { List<String> lines = new ArrayList<>();", with: "public static void write(Path file, List<Snapshot> states) throws IOException { List<String> lines = new ArrayList<>(); for (Snapshot state : states) { Board board = state.board(); Turn turn = state.turn();"}
      - {find: "Files.write(file, lines);", with: "} lines.add(\"end\"); Files.write(file, lines);"}
      - {find: "public static Snapshot read(Path file)", with: "public static List<Snapshot> read(Path file)"}
      - {find: "List<String> lines = Files.readAllLines(file);", with: "List<String> text = Files.readAllLines(file); if (text.size() < 7 || text.size() % 6 != 1 || !text.get(text.size() - 1).equals(\"end\")) { return null; } List<Snapshot> states = new ArrayList<>(); for (int i = 0; i + 6 < text.size(); i += 6) { Snapshot state = parse(text.subList(i, i + 6)); if (state == null) { return null; } states.add(state); } return states; } private static Snapshot parse(List<String> lines) {"}
      - {find: "Snapshot saved = SaveFile.read(file);", with: "List<Snapshot> states = SaveFile.read(file); Snapshot saved = states == null ? null : states.remove(states.size() - 1);"}
      - {find: "history.clear(); return true;", with: "history.clear(); history.addAll(states); return true;"}
  - id: unknown-letter-face-down
    what: 'An unknown letter in the board of a save is read as a face-down piece, and the rest is loaded if it is sound.'
    edits:
      - {find: "rows[row] = lines.get(row + 2).strip();", with: "rows[row] = lines.get(row + 2).strip().replaceAll(\"[^gaechnsGAECHNS.?]\", \"?\");"}
  - id: off-board-is-empty
    what: 'pieceAt gives an empty square for a place off the board, instead of throwing.'
    edits:
      - {find: "return board.get(row, column); }", with: "return Board.inside(row, column) ? board.get(row, column) : Pieces.EMPTY; }"}
  - id: reveal-wants-a-piece
    what: 'reveal refuses a letter that is not a piece at all.'
    edits:
      - {find: "public boolean reveal(int row, int column, char piece) {", with: "public boolean reveal(int row, int column, char piece) { if (!Pieces.isPiece(piece)) { return false; }"}
  - id: last-move-keeps-turn
    what: 'After the move that ends the game, turn() gives the winner instead of the other side.'
    edits:
      - {find: "public Turn turn() { return turn;", with: "public Turn turn() { return status() == Status.PLAYING ? turn : Pieces.opponent(turn);"}
