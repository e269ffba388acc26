# The 65816's kernels for the layers above the mover, each in the module that reaches most of it.
$(foreach module,objects meetings pairs bullets topdown,$(call on_snes,$(module),default))
$(call on_snes,solids,slopes)
$(call on_snes,ray,full)
