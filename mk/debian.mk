# The Debian packages that each command needs. Other files add theirs with +=.
PACKAGES_build := gcc libc6-dev libexpat1-dev zlib1g-dev libyajl-dev libutf8proc-dev libzstd-dev libpng-dev
PACKAGES_consoles := sdcc gcc-arm-none-eabi libmgba-dev
PACKAGES_snes := cc65 libretro-bsnes-mercury-balanced retroarch-dev
PACKAGES_demo = $(PACKAGES_build) $(PACKAGES_consoles) $(PACKAGES_snes) libgif-dev
PACKAGES_bench = $(PACKAGES_build) $(PACKAGES_consoles) $(PACKAGES_snes)
PACKAGES_lint := g++ clang clang-format clang-tidy clang-tools
PACKAGES_test = $(PACKAGES_demo) $(PACKAGES_bench) $(PACKAGES_lint) libcmocka-dev \
	sdcc-ucsim gcc-m68k-linux-gnu qemu-user

INSTALL_PACKAGES ?= 1
# One more than the cores, since the browser tests spend much of their time waiting.
JOBS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)

# $(call install_then,COMMAND,GOALS) is a recipe that installs PACKAGES_command and then makes the
# goals on every core. They get a make of their own, which sees what has just been installed.
define install_then
@$(if $(filter 1,$(INSTALL_PACKAGES)),scripts/install-packages $(sort $(PACKAGES_$1)))
+@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS)) $2
endef
