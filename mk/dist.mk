# `make dist` and `make install`.
VERSION := $(shell sed -n 's/.*define THUD_VERSION "\(.*\)"/\1/p' include/thud/base.h)
DIST := $(BUILD)/dist
ARCHIVE := $(DIST)/thud-$(VERSION).tar.gz

# A folder for an SDK is flat, with the public headers in thud/.
FOLDER_HEADERS := $(filter-out %/config.h,$(wildcard include/thud/*.h)) $(FOLDER_CONFIG)
FOLDER_SOURCES := $(LIB_SOURCES) $(LIB_HEADERS) LICENSE
FOLDER_MAKE := packages/sources.mk scripts/needs.awk
FOLDER_gbdk := $(call kernel_files,sm83,*) $(FOLDER_MAKE) packages/gbdk/thud.mk
FOLDER_devkitarm := $(call kernel_files,arm7,*)
FOLDER_cc65 := $(FOLDER_MAKE) packages/cc65/thud.mk
SDKS := gbdk devkitarm cc65 sgdk
# SGDK builds all that is under src/ and looks for headers in inc/.
sources_in = $(DIST)/$1$(if $(filter sgdk,$1),/src/thud)
headers_in = $(DIST)/$1$(if $(filter sgdk,$1),/inc)/thud

.PHONY: dist $(SDKS:%=dist-%) dist-archive install uninstall
dist: $(SDKS:%=dist-%) $(DIST)/single-header/thud.h dist-archive
	@echo 'The folders to copy into a game, and the source archive, are in $(DIST)/'

$(SDKS:%=dist-%): dist-%: $(FOLDER_CONFIG)
	$(Q)rm -rf $(DIST)/$* && mkdir -p $(call sources_in,$*) $(call headers_in,$*)
	$(Q)cp $(FOLDER_SOURCES) $(FOLDER_$*) $(call sources_in,$*)
	$(Q)cp $(FOLDER_HEADERS) packages/options.h $(call headers_in,$*)
	$(Q)sed 's,\[\([^]]*\)\](\([^)]*\)),\1 (docs/\2),g' docs/$*.md >$(call sources_in,$*)/README.md

# The bullets' loop is the one private header that is meant to be read twice. Generated C
# includes Thud's headers by name, so thud/ has each of them as a line that includes the whole.
$(DIST)/single-header/thud.h: packages/single-header.awk $(FOLDER_HEADERS) $(FOLDER_SOURCES) \
		$(FOLDER_devkitarm)
	@mkdir -p $(@D)/thud
	$(Q)for header in $(notdir $(FOLDER_HEADERS)); do echo '#include "../thud.h"' >$(@D)/thud/$$header; done
	$(Q)awk -f $< -v version=$(VERSION) -v headers='$(filter-out %_loop.h,$(LIB_HEADERS))' \
		-v folders='$(portable_folders) $(call kernel_folders,arm7)' $(call library_sources,arm7) >$@

# The same sources always give the same bytes. Outside git, they are all that is not built.
dist-archive:
	@mkdir -p $(DIST)
	$(Q)if [ -e .git ]; then git ls-files; else \
		find . \( -path ./build -o -path './$(BUILD)' -o -name node_modules \) -prune -o -type f -print | \
		cut -c3-; fi | LC_ALL=C sort >$(BUILD)/archived
	$(Q)tar -c -T $(BUILD)/archived --transform 's,^,thud-$(VERSION)/,' --owner=0 --group=0 \
		--mode=go=u-w --mtime=@$${SOURCE_DATE_EPOCH:-946684800} -I 'gzip -n' -f $(ARCHIVE)

PREFIX ?= /usr/local
# The shell gets these through the environment, so that they may hold spaces.
install uninstall: export THUD_PREFIX := $(if $(filter /%,$(firstword $(PREFIX))),,$(if \
	$(filter ~%,$(firstword $(PREFIX))),$(HOME),$(CURDIR)/))$(patsubst ~%,%,$(PREFIX))
installed = "$(DESTDIR)$$THUD_PREFIX"

install: $(TOOL) $(BUILD)/libthud.a
	$(Q)install -d $(addprefix $(installed)/,bin include/thud lib/pkgconfig share/man/man1 share/doc/thud)
	$(Q)install -m 755 $(TOOL) $(installed)/bin
	$(Q)install -m 644 $(BUILD)/libthud.a $(installed)/lib
	$(Q)install -m 644 include/thud/*.h $(installed)/include/thud
	$(Q)install -m 644 docs/thud.1 $(installed)/share/man/man1
	$(Q)install -m 644 LICENSE $(installed)/share/doc/thud
	$(Q){ printf 'prefix=%s\n' "$$THUD_PREFIX" | sed 's/ /\\ /g'; \
		sed 's/@VERSION@/$(VERSION)/' packages/thud.pc; } >$(installed)/lib/pkgconfig/thud.pc
	$(Q)chmod 644 $(installed)/lib/pkgconfig/thud.pc
	@echo "Installed Thud $(VERSION) in $(DESTDIR)$$THUD_PREFIX"

uninstall:
	$(Q)rm -rf $(addprefix $(installed)/,bin/thud include/thud lib/libthud.a lib/pkgconfig/thud.pc \
		share/man/man1/thud.1 share/doc/thud)
