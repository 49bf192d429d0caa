# Plain -O2, as an online judge builds. scripts/measure/solver lists the settings.
BENCH_SOLVER_SOURCES := solutions/n-puzzle/idastar.c problems/n-puzzle/generator.c \
                        judge/tests/bench/manhattan.c judge/tests/bench/race.c

$(BENCH_SOLVER_SOURCES:%.c=build/bench/%): build/bench/%: %.c $(wildcard problems/*.h) | setup-build
	@mkdir -p $(@D)
	$(call SAY,build) $(CC) -O2 $(WARNINGS) -o $@ $<

.PHONY: bench-solver
bench-solver: $(BENCH_SOLVER_SOURCES:%.c=build/bench/%) ## time idastar.c beside another solver; BOARDS=FILE RIVAL=FILE
	@scripts/measure/solver
