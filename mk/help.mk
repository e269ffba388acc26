define HELP
make                       the tool and the desktop library: build/thud, build/libthud.a
make demo                  ROMs and a GIF of each in build/demo/. LEVEL=, GAME=, REPLAY=, CONSOLES=
make dist                  folders to copy into a game, and the source archive, in build/dist/
make install               the tool, library, headers and manual page. PREFIX=, DESTDIR=
make test                  every test, consoles included
make test-sdks             the same games with each SDK that is installed
make bench                 cycles and bytes. ROWS='sm83/walk arm7/%', PROFILE=-p
make bench-docs            measures every row, and rewrites the tables in docs/
make lint                  the quick checks of the source. FILES='src/map/%'
make unit-NAME             one program of tests/unit/
make conformance-MODULE    one module on every CPU. ON='sm83 arm7', SEED=, CASES=
make tutorials             the ROMs of docs/tutorials.md
make clean                 deletes build/

V=1 shows the commands. INSTALL_PACKAGES=0 stops demo, test and bench from installing anything.
endef

.PHONY: help
help:
	@:$(info $(HELP))
