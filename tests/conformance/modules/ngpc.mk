# What t900cc can build: the layers whose headers have no function pointer.
ON_NGPC += fixed_default edits_full mover_default mover_full hills_slopes giants_slopes \
	questions_slopes+edits probes_full responses_default ray_full shapes_default sweep_default \
	aim_default bullets_default bullets_swept_default bullets_walls_full solids_default \
	solids_slopes ramps_slopes
