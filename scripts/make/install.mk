# Installing and releasing.
PREFIX ?= /usr/local

.PHONY: install uninstall dist deb

install: $(BUILD)/judge | setup-judge ## install under PREFIX (/usr/local), below DESTDIR if it is set
	@scripts/build/install add $(BUILD)/judge "$(DESTDIR)" "$(PREFIX)"

uninstall: ## remove what `make install` added
	@scripts/build/install remove $(BUILD)/judge "$(DESTDIR)" "$(PREFIX)"

dist: $(BUILD)/judge ## pack the last commit as build/judge-VERSION.tar.gz
	@scripts/build/release dist $(BUILD)/judge $(BUILD)

deb: $(BUILD)/judge | setup-deb ## make the Debian package build/judge_VERSION_ARCH.deb
	@scripts/build/release deb $(BUILD)/judge $(BUILD)
