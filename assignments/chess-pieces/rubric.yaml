# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Chess pieces
game: none
limits: {case: 1s, submission: 60s, memory: 256m}
tasks:
  - id: pawn
    title: Pawn
    points: 0.75
    cases: testcases/pawn.yaml
    requirements: [{id: pawn, title: Pawn, points: 0.75}]
  - id: knight
    title: Knight
    points: 0.75
    cases: testcases/knight.yaml
    requirements: [{id: knight, title: Knight, points: 0.75}]
  - id: bishop
    title: Bishop
    points: 0.75
    cases: testcases/bishop.yaml
    requirements: [{id: bishop, title: Bishop, points: 0.75}]
  - id: rook
    title: Rook
    points: 0.75
    cases: testcases/rook.yaml
    requirements: [{id: rook, title: Rook, points: 0.75}]
  - id: queen
    title: Queen
    points: 0.75
    cases: testcases/queen.yaml
    requirements: [{id: queen, title: Queen, points: 0.75}]
  - id: king
    title: King
    points: 0.75
    cases: testcases/king.yaml
    requirements: [{id: king, title: King, points: 0.75}]
  - id: comparable
    title: Comparable
    points: 1.5
    cases: testcases/comparable.yaml
    requirements: [{id: comparable, title: Comparable, points: 1.5}]
  - id: documentation
    title: Documentation
    points: 2
    cases: testcases/documentation.yaml
    requirements: [{id: documentation, title: Documentation, points: 2}]
