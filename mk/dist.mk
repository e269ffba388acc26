# `make dist` and `make install`.
VERSION := $(shell sed -n 's/.*define THUD_VERSION "\(.*\)"/\1/p' include/thud/base.h)
DIST := $(BUILD)/dist
ARCHIVE := $(DIST)/thud-$(VERSION).tar.gz

# Each folder is what `thud add` writes.
SDKS := gbdk devkitarm cc65 sgdk pvsneslib opensnes ngpcraft single-header

.PHONY: dist $(SDKS:%=dist-%) dist-archive install uninstall
dist: $(SDKS:%=dist-%) dist-archive
	@echo 'The folders to copy into a game, and the source archive, are in $(DIST)/'

$(SDKS:%=dist-%): dist-%: $(TOOL)
	$(Q)rm -rf $(DIST)/$* && mkdir -p $(DIST) && $(TOOL) add -q $* $(DIST) --as $*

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
