# A GBA ROM from arm-none-eabi-gcc alone. It has no boot logo, so a real console needs gbafix.
ROM := game.gba
CONSOLE := gba
include thud/sources.mk console/bare.mk

ARM := arm-none-eabi-
ARM_FLAGS := -mcpu=arm7tdmi -mthumb -mthumb-interwork -O2 -Wall -ffreestanding \
	-ffunction-sections -fdata-sections
compile = @mkdir -p $(@D) && echo $< && $(ARM)gcc $(ARM_FLAGS) $(INCLUDES) -c $< -o $@

build/thud/%.o: thud/%.c $(THUD_HEADERS)
	$(compile)
build/%.o: %.c $(HEADERS)
	$(compile)
build/%.o: %.s
	$(compile)
build/level.o: build/level.c $(THUD_HEADERS)
	$(compile)
build/art.o: build/art.s
	$(compile)

build/game.elf: console/gba.ld $(call objects_of,o,$(GAME) $(THUD_SOURCES))
	@$(ARM)gcc $(ARM_FLAGS) -nostdlib -Wl,--gc-sections -T $^ -lgcc -o $@
$(ROM): build/game.elf
	$(ARM)objcopy -O binary $< $@
