repeat 4: start
""
repeat 4: goal

start in [01], |start| = 4
goal in [01], |goal| = 4
