format_version: 1
name: Guess the number
type: interactive
protocol: testlib
limits:
  time_limit: 1 # seconds
  memory: 256 # MiB
reference: halve.c # plays each generated case, to write its answer
groups: # each pays its points if all its cases pass
  small: {points: 30, where: n <= 30}
  large: {points: 70, includes: [hand, small]}
generated: # from input.spec, within each group's bounds
  small: {count: 4}
  large: {count: 1}
solutions: # what each must get
  halve.c: {score: 100}
  wrong/count_up.c: {score: 30, groups: {large: WA}}
