.PHONY: bench
bench: $(BUILD)/judge $(BUILD)/bench/spawn_loop $(BUILD)/bench/stopwatch | setup-judge ## measure what judging costs, or ONLY=cases
	@scripts/measure/judging $(BUILD) $(ONLY)

$(BUILD)/bench/spawn_loop $(BUILD)/bench/stopwatch: $(BUILD)/bench/%: judge/tests/bench/%.c | setup-build
	@mkdir -p $(@D)
	@$(COMPILE) -o $@ $<
