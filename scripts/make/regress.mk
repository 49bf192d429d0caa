# Regressions of the solutions, and the figures of diffing and stress in docs/figures.md.
BASELINE ?= $(BUILD)/baseline.json
BASE ?= $(BASELINE)

.PHONY: baseline regress measure-diff measure-stress

# A solution that misses its expected verdict is still a baseline.
baseline: $(BUILD)/judge | setup-judge ## save a report of every solution, for `make regress`
	@$(BUILD)/judge verify --json '$(BASELINE)' || test $$? = 1
	@echo 'saved $(BASELINE)'

regress: $(BUILD)/judge | setup-judge ## diff every solution against the baseline, or BASE=REV
	@scripts/tools/regress $(BUILD)/judge '$(BASE)'

measure-diff: $(BUILD)/judge | setup-test ## count false alarms and catches of `judge diff` on busy cores
	@scripts/measure/diff $(BUILD)/judge

measure-stress: $(BUILD)/judge ## time a run of `judge stress`, and shrink the planted faults
	@scripts/measure/stress $(BUILD)/judge
	@scripts/measure/shrinking $(BUILD)/judge
