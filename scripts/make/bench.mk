BENCH_TOOLS := $(addprefix $(BUILD)/bench/,ping_pong spawn_loop stopwatch)

.PHONY: bench
bench: $(BUILD)/judge $(BENCH_TOOLS) | setup-judge ## measure what judging costs, or ONLY=cases
	@scripts/measure/judging $(BUILD) $(ONLY)

$(BENCH_TOOLS): $(BUILD)/bench/%: judge/tests/bench/%.c | setup-build
	@mkdir -p $(@D)
	@$(COMPILE) -o $@ $<
