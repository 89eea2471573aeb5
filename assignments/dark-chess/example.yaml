program: [example, ../../examples/keeping]
students:
  correct: []
  cannon-jumps-any-number:
    - {find: "screens == 1", with: "screens >= 1"}
  general-takes-soldier:
    - {find: "? hunter == 0 :", with: "? true :"}
  red-always-starts:
    - {find: "turn == Turn.NONE ? colour(piece) : turn", with: "turn == Turn.NONE ? Turn.RED : turn"}
  trusts-any-save:
    - {find: "parts.length < 2 || !parts[0].equals(\"\" + parts[1].hashCode())", with: "parts.length < 2"}
