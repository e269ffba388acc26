# The conformance case for converted levels includes their headers. This follows the rules that name
# its objects.
$(foreach machine,desktop $(MACHINES),$(call rom_objects,$(call machine_cpu,$(machine)),$(call \
	case_program,levels,full,$(machine)),tests/conformance/case_levels.c)): $(CASE_SOURCES_levels)
