/* The memory of the kernel in w65816/, which describes it. */
#include "thud_obj.h"

#if THUD_CPU_W65816

u8 objtokill;
u16 thud_obj_passes;
u16 thud_obj_called;
u16 THUD_FAR thud_obj_records[OB_MAX + 1];
u16 THUD_FAR thud_obj_next[OB_MAX + 1];
u16 THUD_FAR thud_obj_previous[OB_MAX + 1];
u16 THUD_FAR thud_obj_types[OB_MAX + 1];
u16 THUD_FAR thud_obj_newest[(OB_TYPE_MAX + 1) * sizeof(ObjUpdateFn) / 2];
u16 THUD_FAR thud_obj_memory[13 * OB_MAX];

#endif
