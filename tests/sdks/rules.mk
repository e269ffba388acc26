# `make test-sdks` checks Thud with each SDK that the user has installed, and names the rest.
# A file here adds the SDK's usual variable to SDK_VARIABLES, and defines test-sdk-VARIABLE.
include $(filter-out %/rules.mk,$(sort $(wildcard tests/sdks/*.mk)))

sdks_found = $(foreach name,$(SDK_VARIABLES),$(if $($(name)),$(name)))

.PHONY: test-sdks test-found-sdks $(SDK_VARIABLES:%=test-sdk-%)
test-sdks:
	$(call install_then,bench,-s test-found-sdks)
test-found-sdks: $(sdks_found:%=test-sdk-%)
	@for name in $(sdks_found); do echo "passed with $$name"; done
	@for name in $(filter-out $(sdks_found),$(SDK_VARIABLES)); do echo "skipped: $$name is not set"; done
