program: [example, ../../examples/keeping]
students:
  correct: []
  erases-targets:
    - {find: "put(row - down, column - right, '-', '.');", with: "put(row - down, column - right, '-', '-');"}
  lost-at-any-wall:
    - {find: "wallAcross && wallAlong", with: "wallAcross || wallAlong"}
  pushes-two-boxes:
    - {find: "needed != '-' && needed != '.'", with: "needed == '#'"}
  trusts-any-save:
    - {find: "parts.length < 2 || !parts[0].equals(\"\" + parts[1].hashCode())", with: "parts.length < 2"}
