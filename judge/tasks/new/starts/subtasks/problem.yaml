format_version: 1
name: Equal pairs
limits:
  time_limit: 1 # seconds
  memory: 256 # MiB
reference: sort.c # writes the answers that the cases lack
groups: # each pays its points if all its cases pass
  small: {points: 30, where: n <= 1000}
  large: {points: 70, includes: [hand, small]}
generated:
  small: {count: 8} # from input.spec, within the group's bounds
  large:
    calls: # programs in generators/, or input.spec with the options of `judge input`
      - input.spec --largest
      - input.spec --largest --shape equal
      - {call: "cycle.c 300000 {seed}", count: 2}
solutions: # what each must get
  sort.c: {score: 100}
  quadratic.c: {score: 30, groups: {large: TLE}}
  wrong/too_narrow.c: {score: 30, groups: {large: WA}}
