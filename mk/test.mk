# `make test` makes every target in TESTS, goes on past failures, and counts. Each can be made alone.
all_tests := $(sort $(filter-out test-unit,$(TESTS)) $(UNIT_NAMES:%=unit-%))
passes := $(BUILD)/passed

$(all_tests:%=$(passes)/%): $(passes)/%: %
	@mkdir -p $(@D) && touch $@

.PHONY: test every-test
every-test: $(all_tests:%=$(passes)/%)

test:
	@rm -rf $(passes)
	$(call install_then,test,-s -k -Otarget every-test || true)
	@passed=0 failed=0; \
	for name in $(all_tests); do \
		if [ -f $(passes)/$$name ]; then passed=$$((passed + 1)); \
		else failed=$$((failed + 1)); echo "FAILED: make $$name"; fi; \
	done; \
	echo "$$passed passed, $$failed failed"; [ $$failed = 0 ]
