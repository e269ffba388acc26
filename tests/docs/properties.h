typedef struct CastleBat {
    ThudFix speed;
} CastleBat;
typedef struct CastleLift {
    ThudWaypoint path[2];
    ThudU8 path_count, path_mode;
} CastleLift;
extern const ThudFields castle_properties;
#define CASTLE_BAT_OF(spawn) ((const CastleBat *)thud_spawn_fields(&castle_properties, spawn, 0))
#define CASTLE_LIFT_OF(spawn) ((const CastleLift *)thud_spawn_fields(&castle_properties, spawn, 1))
