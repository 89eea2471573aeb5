# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Chess pieces
game: none
limits: {case: 1s, submission: 60s, memory: 256m}
tasks:
  - {id: pawn, title: Pawn, points: 0.75, cases: testcases/pawn.yaml}
  - {id: knight, title: Knight, points: 0.75, cases: testcases/knight.yaml}
  - {id: bishop, title: Bishop, points: 0.75, cases: testcases/bishop.yaml}
  - {id: rook, title: Rook, points: 0.75, cases: testcases/rook.yaml}
  - {id: queen, title: Queen, points: 0.75, cases: testcases/queen.yaml}
  - {id: king, title: King, points: 0.75, cases: testcases/king.yaml}
  - {id: comparable, title: Comparable, points: 1.5, cases: testcases/comparable.yaml}
  - {id: documentation, title: Documentation, points: 2, cases: testcases/documentation.yaml}
