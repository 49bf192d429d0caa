format_version: 1
name: Sum of two numbers
limits:
  time_limit: 1 # seconds
  memory: 256 # MiB
reference: sum.c # writes the answers of the generated cases
generated: # each case is what `generator SEED ARGS...` prints
  random:
    count: 10
    args: [1000000000000]
solutions: # the verdict that each must get
  sum.c: AC
  wrong/too_narrow.c: WA
