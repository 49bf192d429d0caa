# html.c embeds these files, which the compiler's own dependency lists do not show.
$(call objects,judge/report/html.c): $(wildcard judge/report/page/*)

.PHONY: browser-check
browser-check: $(BUILD)/judge | setup-browser ## check the HTML report in Chromium
	@scripts/check/browser $(BUILD)/judge $(BUILD)/browser
