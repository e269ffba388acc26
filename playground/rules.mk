# The page that `thud play` writes. Without clang and lld the tool is built without it.
PLAYGROUND := $(BUILD)/playground
WASM_CC ?= clang
WASM_LD ?= wasm-ld
has_program = $(shell command -v $1 2>/dev/null)
HAS_PLAYGROUND := $(and $(call has_program,$(WASM_CC)),$(call has_program,$(WASM_LD)),1)
# Node.js from its makers' own packages includes npm, and conflicts with Debian's.
PACKAGES_test += lld chromium firefox-esr $(if $(call has_program,node),,nodejs) $(if $(call has_program,npm),,npm)

WASM_FLAGS := --target=wasm32 -ffreestanding -mbulk-memory -Iinclude -Iplayground -Idemo/sandbox \
	-Idemo/player -iquote tool -include playground/setup.h
engine_own := $(wildcard playground/*.c tool/search/*.c) demo/sandbox/hero.c demo/sandbox/lifts.c \
	demo/player/start.c
# Sorted, as CMake has them, so that both make the same bytes.
engine_sources := $(sort $(engine_own) $(call needed_sources,desktop,$(engine_own)))

$(PLAYGROUND)/objects/%.o: %.c
	@mkdir -p $(@D) && $(WASM_CC) $(WASM_FLAGS) $(LIB_INCLUDES) $(WARNINGS) -Os -MMD -MP -c $< -o $@

engine := $(PLAYGROUND)/hero.wasm
$(engine): $(engine_sources:%.c=$(PLAYGROUND)/objects/%.o)
	$(Q)$(WASM_LD) --no-entry --strip-all --stack-first -z stack-size=262144 $^ -o $@

EMBEDDED += $(if $(HAS_PLAYGROUND),$(engine))
$(KIT): $(if $(HAS_PLAYGROUND),$(engine))

-include $(wildcard $(PLAYGROUND)/*/*/*.d $(PLAYGROUND)/*/*/*/*.d)

LINT_FLAGS_playground/ += $(WASM_FLAGS)
NODE_MODULES := playground/node_modules/.package-lock.json
$(NODE_MODULES): playground/package-lock.json
	$(Q)cd playground && npm ci --silent --ignore-scripts --no-audit --no-fund

lint-playground: $(NODE_MODULES)
	$(Q)cd playground && node_modules/.bin/tsc && \
		node_modules/.bin/prettier --log-level warn --check page test/*.js

# It runs `make demo`, so what that shares with other tests is built first. ONLY=pattern
# chooses tests by name.
test-playground: $(TOOL) $(NODE_MODULES) $(EXAMPLES)/sandbox/setup \
		$(foreach console,$(CONSOLES),$(EXAMPLES)/play-$(console) $(call library,$(CPU_$(console)),full))
	$(Q)THUD=$(TOOL) SCRATCH=$(PLAYGROUND)/test MAKE='$(MAKE)' CC='$(CC)' \
		node --test-reporter=spec $(if $(ONLY),--test-name-pattern='$(ONLY)') playground/test/all.js

.PHONY: lint-playground test-playground
lint: $(if $(filter $(FILES),playground/page/main.js),lint-playground)
TESTS += lint-playground test-playground
