; An OpenSNES game's assembly, which knows the engine by the SDK's names.
.section ".calls_engine" superfree
new_from_assembly:
        rep #$30
        pea 0
        pea 0
        pea 0
        jsl objNew
        plx
        plx
        plx
        lda.l obj_current_id
        rtl
.ends
