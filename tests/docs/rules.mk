# Every C block of README.md and docs/ compiles: see tests/docs/compile. `make docs-PAGE` does one
# page. DOC_FLAGS_page adds flags, and DOC_NEEDS_page generated headers.
doc_pages := $(wildcard README.md docs/*.md)
doc_tests := $(addprefix docs-,$(basename $(notdir $(doc_pages))))

# A page may include the header of any level in tests/docs/.
doc_levels := $(patsubst tests/docs/%.txt,$(BUILD)/docs/%.h,$(wildcard tests/docs/*.txt))
$(BUILD)/docs/%.h: tests/docs/%.txt $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(TOOL) convert -q $< -o $(@:.h=.c)

define doc_rule
docs-$2: $(DOC_NEEDS_$2) $(doc_levels)
	@tests/docs/compile $1 $(BUILD)/docs/$2.blocks $(CC) $(CONSOLE_INCLUDES) -Itests/docs \
		-I$(BUILD)/docs $(DOC_FLAGS_$2)
endef
$(foreach page,$(doc_pages),$(eval $(call doc_rule,$(page),$(basename $(notdir $(page))))))

# The README's game is for every console, and cc65 has no floating point.
docs-README-cc65: docs-README
	$(Q)echo '#include <thud/thud.h>' | cat - tests/docs/README.h $(BUILD)/docs/README.blocks/*.block \
		>$(BUILD)/docs/readme.c
	$(Q)cc65 -Iinclude $(BUILD)/docs/readme.c

.PHONY: test-docs $(doc_tests) docs-README-cc65
test-docs: $(doc_tests) docs-README-cc65
TESTS += test-docs

.PHONY: test-docs-complete
test-docs-complete:
	@tests/docs/complete $(BUILD)/docs $(CC)
TESTS += test-docs-complete
