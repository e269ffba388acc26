# Every tests/conformance/case_MODULE.c on every machine, against the desktop. In modules/ or
# elsewhere, a module may set:
#
#   CASE_CONFIGS_module            configurations to build it in (default: default)
#   CASE_MACHINES_module_config    where (default: every machine for the first, then sm83 and arm7)
#   CASE_SOURCES_*, CASE_FLAGS_*   more of each; * is module, module_config or module_config_cpu
#   ON_SNES += module_config       the SNES too. It is slow, so it gets only what reaches its kernels
#   ON_NGPC += module_config       the Neo Geo Pocket, but only with ON=t900
#
# `make conformance-MODULE` runs one module, and ON='sm83 arm7' on some machines alone. SEED, FIRST
# and CASES choose other cases.
RANDOM_LEVEL := tests/conformance/random_level.c
RANDOM_BANKS := tests/conformance/random_bank2.c tests/conformance/random_bank3.c
include tests/conformance/machines.mk $(sort $(wildcard tests/conformance/modules/*.mk))

CASE_MODULES := $(patsubst tests/conformance/case_%.c,%,$(wildcard tests/conformance/case_*.c))
case_choice := $(foreach name,SEED FIRST CASES,$(if $($(name)),-D$(name)=$($(name))))

case_configs = $(or $(CASE_CONFIGS_$1),default)
case_machines = $(filter-out $(if $(ON),,$(spared)),$(filter $(or $(ON),%),$(or $(CASE_MACHINES_$1_$2), \
	$(if $(filter $2,$(firstword $(case_configs))),$(MACHINES),sm83 arm7)) \
	$(if $(filter $1_$2,$(ON_SNES)),w65816)))

# Each machine compiles the library again for each configuration. To keep `make test` short, these are
# left to a twin with the same compiler or the same code, unless ON names them. ON=% runs them all.
SPARED_default := sm83-c
SPARED_full := sm83-c z80 arm7-arm
SPARED_slopes := z80 arm7-arm
SPARED_edits := z80
SPARED_metatiles := %
SPARED_screenblocks := %
SPARED_full+16x16 := sm83 arm7
SPARED_slopes+8x16 := arm7
SPARED_debug := sm83-c z80 arm7-arm arm7-thumb
SPARED_bits := sm83
SPARED_hills_slopes+8x16 := w65816
SPARED_mover_slopes+words := w65816
SPARED_terrain_full := 6502 w65816
# These three share their compilers with others, and run only the lower layers.
SPARED_IN_UPPER_LAYERS := z80 arm7-arm sm83-c
LOWER_MODULES := fixed mover hills shapes sweep
spared = $(SPARED_$2) $(SPARED_$1_$2) $(if $(filter $1,$(LOWER_MODULES)),,$(SPARED_IN_UPPER_LAYERS))
machine_cpu = $(firstword $(subst -, ,$1))

# The cases are not what is under test, so SDCC need not search long for their best code.
HASTE_sm83 := --max-allocs-per-node 200
HASTE_z80 := $(HASTE_sm83)

# These take a module, a configuration and a machine.
case_cpu = $(call machine_cpu,$3)
case_program = $(BUILD)/conformance/$1/$2/$3.$(EXT_$(case_cpu))
case_reference = $(BUILD)/conformance/$1/$2/desktop.txt
case_setting = $($4_$1) $($4_$1_$2) $($4_$1_$2_$(case_cpu))
case_rom = $(call rom,$(case_cpu),$(case_program),$2$(MACHINE_CONFIG_$3:%=+%), \
	tests/conformance/driver.c tests/conformance/case_$1.c $(call case_setting,$1,$2,$3,CASE_SOURCES), \
	-Itests/conformance $(HASTE_$(case_cpu)) $(case_choice) $(call case_setting,$1,$2,$3,CASE_FLAGS) \
	$(if $(filter desktop,$3),-DCONFORMANCE_REFERENCE))

define reference_rule
$(case_reference): $(case_program)
	$(Q)$$< >$$@
endef

# A run that crashes is compared too, because its last value says where.
define machine_rule
.PHONY: conformance-$1-$2-$3
conformance-$1: conformance-$1-$2-$3
conformance-$1-$2-$3: $(case_program) $(case_reference) $(RUN_NEEDS_$(case_cpu))
	$(Q)rm -f $$<.out; $$(call run_$(case_cpu),$$<,$$<.out); status=$$$$?; \
	od -An -v -tu1 $$<.out | awk -v name='$1 $2 $3' -v again='$$@$(SEED:%= SEED=%)' \
		-f tests/conformance/compare.awk $(case_reference) - && exit $$$$status
endef

define t900_rule
$(case_program): $(call case_program,$1,$2,desktop) FORCE
	$(Q)python3 -X pycache_prefix=$(BUILD)/pycache tests/sdks/ngpcraft/build_case.py $$@ $$< \
		tests/conformance/driver.c tests/conformance/case_$1.c $(call case_setting,$1,$2,$3,CASE_SOURCES) \
		-- -DCONFORMANCE_T900 -DTHUD_DESKTOP=0 -Iinclude $(LIB_INCLUDES) -Itests/conformance $(case_choice) \
		$(call config_flags,$3,$2) $(call case_setting,$1,$2,$3,CASE_FLAGS)
$(machine_rule)
endef

$(foreach module,$(CASE_MODULES),$(foreach config,$(call case_configs,$(module)), \
	$(call case_rom,$(module),$(config),desktop) \
	$(eval $(call reference_rule,$(module),$(config),desktop)) \
	$(if $(and $(filter t900,$(ON)),$(filter $(module)_$(config),$(ON_NGPC))), \
		$(eval $(call t900_rule,$(module),$(config),t900))) \
	$(foreach machine,$(call case_machines,$(module),$(config)), \
		$(call case_rom,$(module),$(config),$(machine)) \
		$(eval $(call machine_rule,$(module),$(config),$(machine))))))

.PHONY: conformance $(CASE_MODULES:%=conformance-%)
conformance: $(CASE_MODULES:%=conformance-%)
TESTS += $(CASE_MODULES:%=conformance-%)

.PHONY: test-harnesses
test-harnesses:
	@tests/conformance/self-test $(BUILD)/harnesses
TESTS += test-harnesses

# The conformance case for converted levels includes their headers.
$(foreach machine,desktop $(MACHINES),$(call rom_objects,$(call machine_cpu,$(machine)),$(call \
	case_program,levels,full,$(machine)),tests/conformance/case_levels.c)): $(CASE_SOURCES_levels)
