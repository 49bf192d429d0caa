.PHONY: rejudge-bench
rejudge-bench: $(BUILD)/judge | setup-rejudge ## time scripts/rejudge on 300 submissions by 100 cases
	@JUDGE=$(abspath $<) scripts/measure/rejudge
