.PHONY: browser-check
browser-check: $(BUILD)/judge | setup-browser ## check the HTML report in Chromium
	@scripts/check/browser $(BUILD)/judge $(BUILD)/browser
