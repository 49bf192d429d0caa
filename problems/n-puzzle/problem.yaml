name: N-puzzle
source: Princeton algs4, "8 Puzzle"
source_url: https://coursera.cs.princeton.edu/algs4/assignments/8puzzle/specification.php
limits:
  time_limit: 5
  memory: 200
  memory_policy: address-space
reference: idastar.c
generated:
  random:
    count: 25
    hash: 1ab4dffb4a63e485
  walk-4x4:
    count: 15
    first_seed: 101
    args: [walk, 4, 15-30]
    hash: 7cf65618a92544d3
  walk-large:
    count: 10
    first_seed: 201
    args: [walk, 5-20, 5-18]
    hash: d0e0ed6f4c1af6ad
  hard: # from a seed whose first boards are all far beyond astar.c, so that it fails at once
    count: 40
    first_seed: 321
    args: [solvable, 4]
    hash: 371fce9ccc9f6da9
solutions:
  idastar.c: AC
  astar.c: {verdict: AC, groups: {hard: [TLE, MLE], large-tables: [TLE, MLE]}}
  plain_idastar.c: {verdict: AC, groups: {hard: TLE, large-tables: TLE}}
  wrong/inadmissible_heuristic.c: WA
  wrong/odd_n_parity.c: WA
  wrong/wraps_round_rows.c: WA
