.PHONY: submit
submit: $(BUILD)/judge | setup-judge ## write each accepted solution to build/submit/, and say where it goes
	@scripts/tools/submit $(BUILD)/judge $(BUILD)/submit
