# The tests to run between edits. The unit tests are all quick enough.
.PHONY: quick
quick: $(BUILD)/judge $(BUILD)/unit-tests ## run the unit tests and a minute's choice of end-to-end tests
	@$(MAKE) unit ONLY=
	@$(MAKE) e2e ONLY="$$(sed '/^#/d' judge/tests/quick.txt | xargs)"
