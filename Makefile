# `make help` lists the targets. Those beyond building and testing are in scripts/make/.

CFLAGS ?= -O2
BUILD := build
MAKEFLAGS += --no-print-directory
# Cleaning must not race with the goals beside it.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc)
endif

# A user's build never fails on a warning; CI sets WERROR=1.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wvla -Wundef -Wno-overlength-strings $(if $(WERROR),-Werror)
# GCC 9 gives these two of sound code.
ifeq ($(firstword $(subst ., ,$(shell $(CC) -dumpversion 2>/dev/null))),9)
WARNINGS += -Wno-conversion -Wno-missing-field-initializers
endif
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
COMPILE = $(CC) -std=c11 -D_GNU_SOURCE= -Ijudge -pthread -pipe $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LDLIBS := -lyaml -ljansson -lexpat -lxxhash -lm -ldl
# musl gives a thread 128 KiB of stack unless the executable asks for more.
LINK = $(COMPILE) -Wl,-z,stack-size=8388608 $(LDFLAGS)
SAY = $(if $(V),,@echo "  $1 $@";)

# What is in injected/ goes into solutions, and starts/ into new problems; the judge only embeds their text.
INJECTED := $(wildcard judge/explain/injected/*.*)
STARTS := $(shell find judge/tasks/new/starts -type f)
# The same goes for what is in embedded/, which goes into exported packages.
EXPORTED := $(wildcard judge/tasks/export/embedded/*)
SOURCES := $(filter-out $(INJECTED) $(STARTS) $(EXPORTED),$(sort $(shell find judge -name "*.c" -not -path "judge/tests/*")))
LIBRARY := $(filter-out judge/cli/%,$(SOURCES))
COMMANDS := $(filter judge/cli/%,$(SOURCES))
UNIT_TESTS := judge/tests/test.c $(wildcard judge/tests/*/*_test.c)
objects = $(1:%.c=$(BUILD)/objects/%.o)

.PHONY: all judge test unit e2e sanitized lint format clean help
.DELETE_ON_ERROR:

all: $(BUILD)/judge ## build build/judge

judge: $(BUILD)/judge | setup-judge ## judge every solution of every problem
	@$(BUILD)/judge verify

test: | setup-test ## run the unit and end-to-end tests, then again under ASan and UBSan
	@$(MAKE) unit
	@$(MAKE) e2e
	@$(MAKE) sanitized

unit: $(BUILD)/unit-tests ## run the unit tests, or those of ONLY=base/text
	@$(BUILD)/unit-tests $(ONLY)

e2e: $(BUILD)/judge | setup-test ## run the end-to-end tests, or those of ONLY=limits
	@scripts/check/e2e $(BUILD)/judge $(ONLY)

sanitized: ## run both kinds of test on a build with ASan and UBSan
	@$(MAKE) unit BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZERS)"
	@SANITIZED=1 $(MAKE) e2e BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZERS)"

lint: | setup-lint ## check the include rules, formatting, and each language's linter
	@scripts/check/includes
	@scripts/check/lint

format: | setup-lint ## format the C files, then lint
	@scripts/check/lint --fix

clean: ## remove build/
	rm -rf $(BUILD)

help: ## list the targets
	@sed -n 's/^\([a-z0-9-]*\):.* ## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

# setup-PURPOSE installs what scripts/build/setup lists for it. The lock keeps installers apart.
setup-%:
	@flock scripts/build/setup scripts/build/setup build $*

$(BUILD)/judge: $(call objects,$(COMMANDS)) $(BUILD)/libjudge.a
	$(call SAY,link) $(LINK) -o $@ $^ $(LDLIBS)

$(BUILD)/unit-tests: $(call objects,$(UNIT_TESTS)) $(BUILD)/libjudge.a
	$(call SAY,link) $(LINK) -o $@ $^ $(LDLIBS) $$(pkg-config --libs check)

$(BUILD)/libjudge.a: $(call objects,$(LIBRARY))
	@rm -f $@ && $(AR) qcs $@ $^

# The files that base/embed.h takes in, which the compiler's own dependency lists do not show.
$(call objects,judge/process/resident_python.c): judge/process/resident_python.py
$(call objects,judge/checker/dmoj.c): judge/checker/dmoj_caller.py
$(call objects,judge/package/dmoj/programs.c): judge/package/dmoj/named_checkers.py
$(call objects,judge/explain/profile/sampled.c): $(INJECTED)
$(call objects,judge/lang/bundle/python_bundle.c): judge/lang/bundle/python_importer.py
$(call objects,judge/mutate/combined.c): $(wildcard judge/mutate/injected/*.*)
$(call objects,$(wildcard judge/tasks/export/*.c judge/tasks/export/targets/*.c)): $(EXPORTED)
$(call objects,judge/report/html.c): $(wildcard judge/report/page/*)
$(call objects,judge/tasks/new/scaffold.c): $(STARTS)

$(call objects,$(UNIT_TESTS)): | setup-test

$(BUILD)/objects/%.o: %.c | setup-build
	@mkdir -p $(@D)
	$(if $(V),,@)$(COMPILE) -MMD -MP -c -o $@ $<

-include $(patsubst %.o,%.d,$(call objects,$(LIBRARY) $(COMMANDS) $(UNIT_TESTS)))
include $(wildcard scripts/make/*.mk)
