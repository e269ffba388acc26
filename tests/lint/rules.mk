# Checks that run no program. `make lint` does the quick ones, and FILES='a.c b.h' limits it to those.
#
# clang-tidy reads a file as the first ROM that uses it does, and any other as desktop C11. A makefile
# adds flags and generated headers with LINT_FLAGS_x and LINT_NEEDS_x, where x is a file or any
# folder above it (as in tool/). LINT_SKIP has patterns of files that are not the project's own C.
LINT := $(BUILD)/lint
LINT_SKIP += tests/lint/tangle/% bench/stage.c bench/calls.c bench/workloads.c bench/subject.h
FILES ?= %
c_files := $(filter $(FILES),$(filter-out $(LINT_SKIP),$(shell find \
	$(wildcard include src compat tool kit demo emu examples tests bench playground packages) -name node_modules -prune \
	-o -name '*.[ch]' -print)))
public_headers := $(filter include/%,$(c_files))
all_headers := $(filter %.h %.inc,$(scanned))
lint_setting = $(if $(filter ./,$2),,$($1_$2) $(call lint_setting,$1,$(dir $(2:/=))))
LINT_FLAGS_tool/ += $(filter-out -W% -O%,$(TOOL_CFLAGS))
LINT_FLAGS_kit/console/ += -idirafter kit/console/gba

$(LINT)/files: FORCE
	$(call remember,$(FILES))

lint-format:
	@$(if $(c_files),clang-format --dry-run -Werror $(c_files))

lint-ascii:
	@! LC_ALL=C grep -rn '[^ -~]' $(wildcard include src compat) | LC_ALL=C grep '[^[:print:]	]'

lint-layers:
	@tests/lint/layers . '$(LAYERS)'

# Clang stands in for each console's compiler, with its keywords defined away.
CLANG_arm7 := --target=armv4t-none-eabi -ffreestanding -Wno-unknown-attributes
CLANG_sm83 := --target=msp430 -ffreestanding -D__naked= -D__banked= -D__nonbanked= -D__critical= \
	'-D__sfr=unsigned char' '-D__at(x)=' '-D__sdcccall(x)=' '-D__asm__(x)=' -Wno-unknown-pragmas \
	-Wno-void-pointer-to-int-cast
CLANG_w65816 := --target=msp430 -ffreestanding -D__CC65__ -D__fastcall__= '-D__asm__(...)=' \
	-Wno-unknown-pragmas
first_use = $(subst :, ,$(firstword $(foreach cpu,desktop arm7 sm83 w65816, \
	$(filter $(cpu):%,$(objects_of_$1)))))
use_flags = $(CLANG_$(word 1,$1)) $(filter -D%,$(call config_flags,$(word 1,$1),$(word 2,$1))) \
	$(if $(filter desktop,$1),-DTHUD_DESKTOP=0) $(filter -D% -I%,$(flags_$(word 3,$1)))
includes_for = $(call library_includes,$(word 3,$(subst /, ,$1)))
library_flags = -Iinclude $(call includes_for,$1) $(call lint_setting,LINT_FLAGS,$1) \
	$(filter -I%,$(flags_$(word 3,$(first_use))))
tidy_flags = -std=c11 -Wall -Wextra -Wstrict-prototypes $(CONSOLE_INCLUDES) $(call includes_for,$1) \
	-Itests -iquote . \
	$(call lint_setting,LINT_FLAGS,$1) $(if $(first_use),$(call use_flags,$(first_use)), \
	$(if $(filter src/cpu/arm7/%,$1),$(CLANG_arm7),-D_DEFAULT_SOURCE -DTHUD_DEBUG=1))

# Clang is slow to start, so the files of a folder go together unless they have flags of their own.
group_of = $(if $(first_use)$(LINT_FLAGS_$1),$1,$(dir $1))
group_stamp = $(LINT)/$(1:/=).$2

# Once a file's object is made, so are the headers that are generated for it.
define tidy_rule
lint-tidy: $(call group_stamp,$1,tidy)
$(call group_stamp,$1,tidy): $2 .clang-tidy $(LINT)/files $(all_headers) $(call lint_setting,LINT_NEEDS,$1) \
		$(if $3,$(call rom_objects,$(word 1,$3),$(word 3,$3),$1))
	@mkdir -p $$(@D)
	$(Q)clang-tidy --quiet $2 -- $$(call tidy_flags,$1) 2>$$@ || { grep -v 'generated\.' $$@; false; }
endef

# The library's C, read with every option off and with every option on.
EVERYTHING := $(CONFIG_any) $(CONFIG_full) $(CONFIG_debug)
define portable_rule
lint-portable: $(call group_stamp,$1,$3)
$(call group_stamp,$1,$3): $2 $(wildcard tests/lint/*) $(LINT)/files $(all_headers) \
		$(call lint_setting,LINT_NEEDS,$1)
	@mkdir -p $$(@D)
	$(Q)tests/lint/portable '$2' $4 $$(call library_flags,$1) && touch $$@
endef

tidy_files := $(filter-out tests/lint/%,$(filter %.c,$(c_files)))
$(foreach file,$(tidy_files),$(eval members_$(call group_of,$(file)) += $(file)))
$(foreach group,$(sort $(foreach file,$(tidy_files),$(call group_of,$(file)))), \
	$(eval $(call tidy_rule,$(group),$(members_$(group)),$(call first_use,$(group)))) \
	$(if $(filter src/% compat/%,$(group)), \
		$(eval $(call portable_rule,$(group),$(members_$(group)),plain)) \
		$(eval $(call portable_rule,$(group),$(members_$(group)),everything,$(EVERYTHING)))))

# Each header alone, as strict C89 and as Butano's C++.
$(LINT)/%.header: % $(all_headers)
	@mkdir -p $(@D)
	$(Q)for options in -DTHUD_DESKTOP=0 '$(EVERYTHING)'; do \
		for compiler in '$(CC) -x c -std=c89' '$(CXX) -x c++ -std=c++23'; do \
			printf '#include "$<"\n#include "$<"\nint used;\n' | $$compiler -fsyntax-only -Wpedantic \
				-Wshadow -Wundef $(WARNINGS) -Iinclude $$options - || exit; \
		done; \
	done; touch $@
lint-headers: $(public_headers:%=$(LINT)/%.header)

$(LINT)/%.ci: %.c $(all_headers)
	@mkdir -p $(@D)
	$(Q)gcc -fcallgraph-info $(call library_flags,$<) -S $< -o $(@:.ci=.s)
lint-recursion: $(patsubst %.c,$(LINT)/%.ci,$(filter src/%.c compat/%.c,$(filter-out $(LINT_SKIP),$(scanned))))
	@tests/lint/recursion $^

IMPORT_BUILDS := sm83/full arm7/full z80/default 6502/any+full
import_objects = $(call library_objects,$1,$2,$(library_sources))
define import_rule
lint-imports: lint-imports-$1-$2
.PHONY: lint-imports-$1-$2
lint-imports-$1-$2: $(library)
	@tests/lint/imports $1 $(import_objects)
endef
$(foreach build,$(IMPORT_BUILDS),$(eval $(call import_rule,$(patsubst %/,%,$(dir $(build))),$(notdir $(build)))))

# Games build the library with their own flags. Butano's include -Wduplicated-branches.
SDK_WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wundef -Wmisleading-indentation -Wduplicated-cond \
	-Wduplicated-branches -Wlogical-op -Wnull-dereference -Wswitch-default -Werror
lint-warnings:
	@mkdir -p $(LINT)
	$(Q)for options in '' '$(CONFIG_full) $(CONFIG_debug)'; do \
		$(ARM)gcc $(ARM_CFLAGS) $(SDK_WARNINGS) -Iinclude $(call library_includes,arm7) $$options -fsyntax-only \
			$(call library_sources,arm7) || exit; \
	done
	$(Q)for file in $(LIB_SOURCES); do \
		cc65 -t none -W error -Iinclude $(LIB_INCLUDES) $(CONFIG_full) $(CONFIG_debug) $$file -o $(LINT)/warnings.s || exit; \
	done

lint-mismatch: $(TOOL)
	@tests/lint/mismatch $(LINT)/mismatch $(TOOL) '$(call needed_sources,desktop,tests/lint/opener.c)' \
		$(CC) $(LIB_INCLUDES)

# Every check above is shown something that it must refuse.
importers := $(foreach cpu,sm83 arm7 z80 6502,$(LINT)/importer/$(cpu).$(OBJ_$(cpu)))
$(importers): tests/lint/importer.c
	@mkdir -p $(@D)
	$(Q)$(call compile_$(basename $(@F)),)
lint-self-test: $(importers)
	@sed -n '/; *\/\* [^ ]* \*\/$$/{=;s/.*\/\* \(.*\) \*\//\1/p}' tests/lint/breaches.c | \
		paste -d ' ' - - | sort >$(LINT)/expected
	@tests/lint/portable tests/lint/breaches.c -Iinclude | \
		sed 's/^[^:]*:\([0-9]*\): \([^ ]*\).*/\1 \2/' | sort | diff $(LINT)/expected -
	@$(foreach object,$^,[ $$(tests/lint/imports $(basename $(notdir $(object))) $(object) | \
		grep -cE 'puts|div') = 2 ] &&) true
	@for callee in ping pong; do \
		gcc -fcallgraph-info -DCALLEE=$$callee -S tests/lint/recursive.c -o $(LINT)/recursive.s && \
		tests/lint/recursion $(LINT)/recursive.ci | grep -qE 'itself|recursion' || exit; \
	done
	@tests/lint/layers tests/lint/tangle 'low high' | diff tests/lint/tangle/expected -
	@tests/docs/compile tests/docs/wrong.md $(LINT)/wrong $(CC) -Iinclude | \
		grep -q 'wrong.md:8:.*thud_body_teleport'

QUICK_LINT := lint-format lint-ascii lint-layers lint-tidy lint-portable lint-headers
.PHONY: lint $(QUICK_LINT) lint-recursion lint-imports lint-warnings lint-mismatch lint-self-test
lint: $(QUICK_LINT)
TESTS += $(QUICK_LINT) lint-recursion lint-imports lint-warnings lint-mismatch lint-self-test
