readings:
  - id: register-logs-in
    what: 'Registering also logs the new user in.'
    edits:
      - {find: "return users.add(name, password);", with: "if (!users.add(name, password)) { return false; } return logIn(name, password);"}
  - id: login-resumes-save
    what: 'Logging in brings back the user''s saved game at once, if there is one.'
    edits:
      - {find: "user = name; return true;", with: "user = name; loadGame(); return true;"}
  - id: logout-starts-afresh
    what: 'Logging out puts the game in hand away and sets up a fixed two-tile board.'
    edits:
      - {find: "public void logOut() {", with: "public void logOut() { load(new int[][] {{2, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 2}}, 0);"}
  - id: refuses-by-exception
    what: 'A missing or damaged save is refused with an IOException, while loadGame still returns false when there is none.'
    edits:
      - {find: "if (saved == null) { return false; }", with: "if (saved == null) { throw new IOException(\"Cannot load \" + file); }"}
      - {find: "public boolean loadGame() throws IOException {", with: "public boolean loadGame() throws IOException { if (user != null && !java.nio.file.Files.exists(users.saveOf(user))) { return false; }"}
  - id: names-ignore-case
    what: 'Letter case does not matter in a name, only in a password.'
    edits:
      - {find: "names.get(i).equals(name)", with: "names.get(i).equalsIgnoreCase(name)"}
  - id: bad-tile-becomes-empty
    what: 'A number in a save that is no tile is read as an empty square, and the rest is loaded if a tile is left.'
    edits:
      - {find: "values[row][column] = Integer.parseInt(words[column]);", with: "int number = Integer.parseInt(words[column]); values[row][column] = number >= 2 && Integer.bitCount(number) == 1 ? number : 0;"}
