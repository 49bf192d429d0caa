format_version: 1
name: Guess the number
type: interactive
protocol: testlib
limits:
  time_limit: 1 # seconds
  memory: 256 # MiB
solutions: # the verdict that each must get
  halve.c: AC
  wrong/count_up.c: WA
