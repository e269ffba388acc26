# Bullets and rays.
CASE_CONFIGS_bullets_walls := default full
CASE_CONFIGS_ray := full default
ON_SNES += bullets_default ray_full

# A game with plain bullets links no mover, no sweep and no angle table.
PLAIN_BULLET_ROMS := $(foreach cpu,sm83 arm7,$(BUILD)/conformance/bullets/default/$(cpu).$(EXT_$(cpu)))
.PHONY: test-bullets-linking
test-bullets-linking: $(PLAIN_BULLET_ROMS)
	$(Q)for rom in $^; do grep -q thud_bullets_fly $$rom.sym && \
		! grep -E 'thud_(move|scan|.*sweep|.*swept|.*wall|sin|angle)' $$rom.sym || exit 1; done
TESTS += test-bullets-linking
