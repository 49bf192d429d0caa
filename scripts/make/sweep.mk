# The long checks. scripts/check/sweep says how they fit together.
SWEEP_SOURCES := $(wildcard solutions/n-puzzle/*.c problems/n-puzzle/*.c) judge/tests/bench/manhattan.c \
                 $(filter-out %/moving_toy_bfs.c,$(wildcard judge/tests/sweep/*.c))
SWEEP_INCLUDES := $(wildcard judge/tests/sweep/*.h problems/*.h solutions/*/*.c)

build/sweep/judge/tests/sweep/moving_toy: judge/tests/sweep/moving_toy_bfs.c

build/sweep/%: %.c $(SWEEP_INCLUDES) | setup-build
	@mkdir -p $(@D)
	$(call SAY,build) $(COMPILE) -o $@ $< $(filter-out $< $(SWEEP_INCLUDES),$^)

.PHONY: sweep
sweep: $(SWEEP_SOURCES:%.c=build/sweep/%) | setup-sweep ## check the solutions on 470,000 inputs, or run ONLY=eight-digit
	@scripts/check/sweep $(ONLY)
