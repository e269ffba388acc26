#include "search/flight.h"

enum { NO_LIMIT = 255, CENTRING_SPEED = 2 * THUD_FIX_ONE };

/* What some room has. A move that needs what none has adds nothing. */
typedef struct Features {
    ThudZones zones;
    bool has_own_surface, has_belts, wraps;
    int lift_speed; /* in 256ths: of all the lifts in a room together */
} Features;

static void note_features(Features *features, const SearchRoom *room, ThudKind own_surface)
{
    const ThudMap *map = &room->map;
    int lift_speed = 0;
    for (int row = 0; row < map->level.rows; row++)
        for (int col = 0; col < map->level.cols; col++) {
            ThudKind kind = thud_cell_kind(map, (ThudS16)col, (ThudS16)row);
            features->zones |= THUD_TRAIT_ZONES(thud_cell_trait(map, (ThudS16)col, (ThudS16)row));
            features->has_own_surface |= kind == own_surface;
            features->has_belts |=
                kind == THUD_KIND_CONVEYOR_LEFT || kind == THUD_KIND_CONVEYOR_RIGHT;
        }
    for (int i = 0; i < room->lift_count; i++)
        lift_speed = least_of(lift_speed + room->lifts[i].speed + THUD_FIX_ONE, ENDLESS);
    features->lift_speed = most_of(features->lift_speed, lift_speed);
    features->wraps |= map->level.wrapping_edges != 0;
}

static int pixels_of(int speed)
{
    return (speed + THUD_FIX_ONE - 1) / THUD_FIX_ONE;
}

static int capped(int64_t pixels)
{
    return pixels > ENDLESS ? ENDLESS : (int)pixels;
}

static int belt_speed(const HeroSettings *settings, const Features *features)
{
    int speed = 0;
    if (!settings->on.surfaces) return 0;
    if (features->has_belts) speed = settings->belt_speed;
    if (!features->has_own_surface) return speed;
    return most_of(speed, most_of(size_of(settings->own.belt_x), size_of(settings->own.belt_y)));
}

typedef struct Leap {
    int rise, frames;
} Leap;

/* From the bottom of a pixel, where every jump starts. */
static Leap leap_at(int speed, int gravity)
{
    if (speed <= 0) return (Leap){0, 0};
    if (!gravity) return (Leap){ENDLESS, 0};
    int64_t frames = (speed + gravity - 1) / gravity;
    return (Leap){capped((frames * speed - gravity * frames * (frames - 1) / 2) / THUD_FIX_ONE),
                  (int)frames};
}

/* From anywhere in a pixel, after one more frame at that speed. */
static Leap throw_at(int speed, int gravity)
{
    Leap leap = leap_at(speed, gravity);
    return speed > 0 ? (Leap){capped(leap.rise + pixels_of(speed) + 1), leap.frames + 1} : leap;
}

static Leap higher(Leap a, Leap b)
{
    return (Leap){most_of(a.rise, b.rise), most_of(a.frames, b.frames)};
}

static Leap one_after_another(Leap a, Leap b)
{
    return (Leap){capped((int64_t)a.rise + b.rise), a.frames + b.frames};
}

static void list_falls(Flight *flight, int gravity, int fastest)
{
    int speed = 0, fallen = 0, frames = 0;
    for (int pixels = 0; pixels < FALLS_LISTED; pixels++) {
        for (; fallen + speed < (pixels + 1) * THUD_FIX_ONE; frames++) {
            fallen += speed;
            speed = least_of(speed + gravity, fastest);
        }
        flight->frames_to_fall[pixels] = frames;
    }
    flight->last_speed = speed;
}

static int coyote_drop(const HeroSettings *settings, int first_speed, int fastest)
{
    int64_t fallen = 0;
    for (int frame = 1; frame <= settings->platformer.coyote_frames + 2; frame++)
        fallen += least_of(first_speed + frame * settings->platformer.gravity, fastest) +
                  most_of(0, settings->push_y);
    return capped(fallen / THUD_FIX_ONE + 2);
}

/* The speeds that a platformer's moves add up to, in 256ths. */
typedef struct Speeds {
    int swim, belt, kept, dash;
    int jump, up, down, across;
} Speeds;

static Speeds speeds_of(const HeroSettings *settings, const Features *features)
{
    const ThudPlatformerSettings *feel = &settings->platformer;
    const ThudSwimSettings *swim = &settings->swim;
    const HeroSwitches *on = &settings->on;
    Speeds speeds = {.belt = belt_speed(settings, features), .across = feel->run_speed};
    if (on->swim && (features->zones & THUD_ZONE_WATER))
        speeds.swim = most_of(most_of(swim->speed, swim->stroke), most_of(size_of(swim->sink), 1));
    if (on->momentum) speeds.kept = most_of(speeds.belt, features->lift_speed);
    if (on->dash) speeds.dash = settings->dash.speed;
    speeds.jump = feel->jump_speed + (on->momentum ? features->lift_speed : 0);
    speeds.up = most_of(speeds.jump, speeds.swim);
    if (on->surfaces && features->has_own_surface)
        speeds.up = most_of(speeds.up, settings->own.spring);
    if (features->zones & THUD_ZONE_LADDER) speeds.up = most_of(speeds.up, feel->climb_speed);
    speeds.down = most_of(most_of(feel->max_fall, feel->wall_slide), speeds.swim);

    if (on->run) speeds.across = most_of(speeds.across, settings->run.speed);
    if (on->crouch) speeds.across = most_of(speeds.across, settings->crouch.speed);
    if (feel->wall_jumps) speeds.across = most_of(speeds.across, feel->wall_kick);
    if (speeds.swim) speeds.across = most_of(speeds.across, swim->speed);
    speeds.across += speeds.kept + size_of(settings->push_x);
    return speeds;
}

/* The rise that a foothold itself gives. */
static Leap first_leap(const HeroSettings *settings, const Features *features, const Speeds *speeds)
{
    const ThudPlatformerSettings *feel = &settings->platformer;
    Leap leap = leap_at(speeds->jump, feel->gravity);

    /* These can keep a coyote frame while they rise, and jump from higher up. */
    if (speeds->swim) leap = one_after_another(leap, throw_at(speeds->swim, feel->gravity));
    if (feel->wall_jumps == NO_LIMIT)
        leap.rise = capped(leap.rise + (feel->coyote_frames + 2) *
                                           (int64_t)pixels_of(most_of(speeds->up, speeds->dash)));

    if (settings->on.surfaces && features->has_own_surface)
        leap = higher(leap, throw_at(settings->own.spring, feel->gravity));
    if (features->zones & THUD_ZONE_LADDER)
        leap = higher(leap, throw_at(feel->climb_speed, feel->gravity));
    if (settings->on.dash && settings->dash.eight_ways)
        leap = higher(leap, (Leap){settings->dash.distance + 1, 0});
    return leap;
}

static void measure_platformer(Flight *flight, const Problem *problem, const Features *features)
{
    const HeroSettings *settings = &problem->rules.settings;
    const ThudPlatformerSettings *feel = &settings->platformer;
    const HeroSwitches *on = &settings->on;
    Speeds speeds = speeds_of(settings, features);
    int cell_h = problem->rooms->map.level.cell_h;

    int across = most_of(speeds.across + speeds.belt,
                         features->zones & THUD_ZONE_LADDER ? CENTRING_SPEED : 0);
    int dash_corner = settings->dash.eight_ways ? feel->corner : 0;
    flight->step_x =
        most_of(pixels_of(across) + feel->corner + on->gaps, pixels_of(speeds.dash) + dash_corner);
    flight->step_y = 1 + pixels_of(most_of(most_of(speeds.up, speeds.down), speeds.dash) +
                                   size_of(settings->push_y));
    flight->lift_step = pixels_of(features->lift_speed);

    flight->walls_hold = feel->wall_jumps == NO_LIMIT;
    int jumps = feel->air_jumps + (flight->walls_hold ? 0 : feel->wall_jumps);
    int dashes = on->dash ? settings->dash.air_dashes : 0;
    /* A dash out of water still counts as swimming if the next follows it at once. */
    bool dashes_on = on->dash && (dashes == NO_LIMIT || (speeds.swim && !settings->dash.cooldown));
    Leap first = first_leap(settings, features, &speeds);
    Leap later = leap_at(feel->jump_speed, feel->gravity);
    int64_t late_rise = (int64_t)jumps * later.rise;
    if (on->dash && settings->dash.eight_ways)
        late_rise += dashes_on ? ENDLESS : dashes * (settings->dash.distance + 1);
    flight->late_rise = settings->push_y < 0 ? ENDLESS : capped(late_rise);
    flight->rise = capped((int64_t)first.rise + flight->late_rise);
    bool starts_falling = flight->walls_hold || speeds.swim;
    flight->coyote_drop =
        coyote_drop(settings, starts_falling ? speeds.down : 0, speeds.down) + cell_h;

    int slowest = feel->max_fall;
    if (feel->wall_slide) slowest = least_of(slowest, feel->wall_slide);
    if (on->floating) slowest = least_of(slowest, settings->floating.speed);
    flight->glides = flight->rise == ENDLESS || dashes_on || !slowest || !feel->gravity ||
                     on->gaps || features->wraps;
    if (flight->glides) return;
    if (on->dash) dashes++; /* the one that left the foothold */
    flight->speed = speeds.across;
    flight->free_pixels = dashes * (settings->dash.distance + 1) + 1 +
                          pixels_of(speeds.belt + features->lift_speed) +
                          (features->zones & THUD_ZONE_LADDER ? pixels_of(CENTRING_SPEED) : 0);
    flight->corner_pixels = feel->corner * (flight->rise / cell_h + 1 + jumps + dashes);
    flight->free_frames =
        capped(feel->coyote_frames + 2 + first.frames + (int64_t)jumps * later.frames);
    flight->falls = 1 + jumps + dashes;
    list_falls(flight, feel->gravity, slowest);
}

void flight_measure(Flight *flight, const Problem *problem)
{
    const HeroSettings *settings = &problem->rules.settings;
    Features features = {0};
    for (int i = 0; i < problem->room_count; i++)
        note_features(&features, &problem->rooms[i], settings->own.kind);
    *flight = (Flight){.rise = ENDLESS, .late_rise = ENDLESS, .glides = true};
    if (problem->rules.controller == HERO_PLATFORMER) {
        measure_platformer(flight, problem, &features);
    } else if (problem->rules.controller == HERO_GRID) {
        flight->step_x = flight->step_y = pixels_of(settings->grid.speed);
    } else {
        int speed = most_of(settings->topdown.speed, settings->on.dash ? settings->dash.speed : 0);
        flight->step_x = flight->step_y = pixels_of(speed) +
                                          pixels_of(belt_speed(settings, &features)) +
                                          least_of(settings->topdown.nudge, pixels_of(speed) + 1);
    }
}

/* A fall takes longest when it is shared equally among all that can start from rest. */
int flight_reach(const Flight *flight, int depth)
{
    if (flight->glides) return ENDLESS;
    int share = most_of(0, flight->rise + depth) / flight->falls + (flight->falls > 1 ? 1 : 0);
    int listed = least_of(share, FALLS_LISTED - 1);
    int64_t frames = flight->frames_to_fall[listed] + (flight->falls > 1 ? 1 : 0);
    if (share > listed) frames += (int64_t)(share - listed) * THUD_FIX_ONE / flight->last_speed + 1;
    frames = flight->free_frames + frames * flight->falls;
    return capped(frames * flight->speed / THUD_FIX_ONE + flight->free_pixels);
}
