#include "read/aseprite.h"

#include <limits.h>
#include <string.h>

#include "base/arguments.h"
#include "base/text.h"

enum { MOST_PICTURES = 256, MOST_POSES = 255, MOST_TAGS = 1024, LONGEST_PICTURE = 65535 };
enum { IGNORED = BOX_ROLES, UNKNOWN };

const char *const box_roles[BOX_ROLES] = {"body", "hurt", "attack"};

typedef struct Picture {
    PoseBox boxes[BOX_ROLES];
    int milliseconds;
} Picture;

typedef struct Reader {
    Animations animations;
    Picture *pictures;
    Strings renames;
    bool has[BOX_ROLES], merged[BOX_ROLES];
    int rate;
} Reader;

static int required(Node object, const char *key, int least, int most)
{
    if (!node_member(object, key).json) fail(object.place, "\"%s\" is missing", key);
    return (int)node_integer(object, key, least, most, 0);
}

/* The export is a list, or an object whose keys are file names. */
static void read_pictures(Reader *reader, Node frames)
{
    Animations *all = &reader->animations;
    bool listed = node_is(frames, NODE_LIST);
    all->pictures = listed ? node_count(frames) : node_member_count(frames);
    if (all->pictures == 0 || all->pictures > MOST_PICTURES)
        fail(frames.place, "it has %zu frames, and a sprite has 1 to %d", all->pictures,
             MOST_PICTURES);
    reader->pictures = allocate(all->pictures, sizeof *reader->pictures);
    for (size_t i = 0; i < all->pictures; i++) {
        Node frame = listed ? node_item(frames, i) : node_member_at(frames, i);
        Node size = node_member(frame, "sourceSize");
        if (!size.json) fail(frame.place, "frame %zu has no \"sourceSize\"", i);
        int w = required(size, "w", 1, UINT8_MAX), h = required(size, "h", 1, UINT8_MAX);
        if (i && (w != all->sprite_w || h != all->sprite_h))
            fail(size.place,
                 "frame %zu is %dx%d and the first is %dx%d: export one sprite at a time", i, w, h,
                 all->sprite_w, all->sprite_h);
        all->sprite_w = w;
        all->sprite_h = h;
        reader->pictures[i].milliseconds = required(frame, "duration", 1, LONGEST_PICTURE);
    }
}

static int renamed_role(const char *rename, const char **slice)
{
    static const char *const roles[] = {"body", "hurt", "attack", "none"};
    const char *role = split_pair(rename, '=', slice);
    if (!*slice) fail(COMMAND_LINE, "--slice needs ROLE=NAME, such as attack=sword");
    return (int)CHOOSE(COMMAND_LINE, "role of a slice", role, roles);
}

static int role_of(const Reader *reader, const char *name)
{
    static const char *const words[BOX_ROLES] = {"body bodybox collision collisionbox pushbox",
                                                 "hurt hurtbox", "attack attackbox hit hitbox"};
    for (size_t i = reader->renames.count; i-- > 0;) {
        const char *slice = NULL;
        int role = renamed_role(reader->renames.items[i], &slice);
        if (same_name(slice, name)) return role;
    }
    size_t length = strlen(name);
    while (length && strchr("0123456789", name[length - 1])) length--;
    for (int role = 0; role < BOX_ROLES; role++)
        if (name_among(text_copy(name, length), words[role])) return role;
    return UNKNOWN;
}

static void cover(PoseBox *box, PoseBox other)
{
    int right = box->x + box->w, bottom = box->y + box->h;
    if (right < other.x + other.w) right = other.x + other.w;
    if (bottom < other.y + other.h) bottom = other.y + other.h;
    if (box->x > other.x) box->x = other.x;
    if (box->y > other.y) box->y = other.y;
    box->w = right - box->x;
    box->h = bottom - box->y;
}

static void add_box(Reader *reader, size_t picture, int role, PoseBox added, Place place)
{
    PoseBox *box = &reader->pictures[picture].boxes[role];
    if (!box->w) {
        *box = added;
        return;
    }
    if (!reader->merged[role])
        warn(place, "frame %zu has several %s slices, which become one box round them all", picture,
             box_roles[role]);
    reader->merged[role] = true;
    cover(box, added);
    if (box->w > UINT8_MAX || box->h > UINT8_MAX)
        fail(place, "frame %zu's %s box is over %d px a side", picture, box_roles[role], UINT8_MAX);
}

/* A key lasts until the next, and one with no size hides the slice. */
static void read_slice(Reader *reader, Node slice, int role)
{
    Node keys = node_member(slice, "keys");
    int last = (int)reader->animations.pictures - 1;
    for (size_t i = 0; i < node_count(keys); i++) {
        Node key = node_item(keys, i), bounds = node_member(key, "bounds");
        int from = required(key, "frame", 0, INT_MAX), until = last + 1;
        if (from > last) {
            warn(key.place,
                 "the slice \"%s\" has a key for frame %d, past the last, which is left out; "
                 "if the sprite has more frames, export them all",
                 node_text(slice, "name", ""), from);
            return;
        }
        if (i + 1 < node_count(keys)) until = required(node_item(keys, i + 1), "frame", 0, INT_MAX);
        if (until <= from) fail(key.place, "a slice's keys are not in the order of their frames");
        if (until > last) until = last + 1;
        if (!bounds.json) fail(key.place, "a slice's key has no \"bounds\"");
        PoseBox box = {0, 0, required(bounds, "w", 0, UINT8_MAX),
                       required(bounds, "h", 0, UINT8_MAX)};
        if (!box.w || !box.h) continue;
        box.x = required(bounds, "x", INT8_MIN, INT8_MAX);
        box.y = required(bounds, "y", INT8_MIN, INT8_MAX);
        reader->has[role] = true;
        for (int at = from; at < until; at++) add_box(reader, (size_t)at, role, box, key.place);
    }
}

static void check_renames(const Reader *reader, Node slices)
{
    for (size_t i = 0; i < reader->renames.count; i++) {
        const char *name = NULL;
        size_t at = 0;
        renamed_role(reader->renames.items[i], &name);
        while (at < node_count(slices) &&
               !same_name(node_text(node_item(slices, at), "name", ""), name))
            at++;
        if (at == node_count(slices)) fail(slices.place, "it has no slice named \"%s\"", name);
    }
}

static void read_slices(Reader *reader, Node meta)
{
    Node slices = node_member(meta, "slices");
    if (!node_count(slices))
        fail(meta.place, "it has no slices: draw them in Aseprite, and export with --list-slices");
    check_renames(reader, slices);
    for (size_t i = 0; i < node_count(slices); i++) {
        Node slice = node_item(slices, i);
        const char *name = node_text(slice, "name", "");
        int role = role_of(reader, name);
        if (role == UNKNOWN)
            warn(slice.place,
                 "the slice \"%s\" is left out: name it body, hurt or attack, or give "
                 "--slice %s",
                 name, shell_word(text_format("attack=%s", name)));
        if (role < BOX_ROLES) read_slice(reader, slice, role);
    }
}

/* A body is always needed, so a frame without one keeps that of a frame before it, or the first. */
static void fill_gaps(Reader *reader, Place place)
{
    const Animations *all = &reader->animations;
    PoseBox body = {0, 0, all->sprite_w, all->sprite_h};
    if (!reader->has[BOX_BODY])
        note(place, "it has no body slice, so the body is the whole sprite");
    if (!reader->has[BOX_HURT]) note(place, "it has no hurt slice, so the hurt box is the body");
    for (size_t i = all->pictures; i-- > 0;)
        if (reader->pictures[i].boxes[BOX_BODY].w) body = reader->pictures[i].boxes[BOX_BODY];
    for (size_t i = 0; i < all->pictures; i++) {
        PoseBox *boxes = reader->pictures[i].boxes;
        if (boxes[BOX_BODY].w) body = boxes[BOX_BODY];
        boxes[BOX_BODY] = body;
        if (!reader->has[BOX_HURT]) boxes[BOX_HURT] = body;
    }
}

/* Rounds the time so far and not each picture's, so that a long animation does not drift. */
typedef struct Clock {
    long milliseconds, frames;
} Clock;

static void add_pose(const Reader *reader, Animation *animation, Clock *clock, int picture)
{
    clock->milliseconds += reader->pictures[picture].milliseconds;
    long frames =
        (long)(((int64_t)clock->milliseconds * reader->rate + 500) / 1000) - clock->frames;
    if (frames < 1) frames = 1;
    clock->frames += frames;
    for (; frames > 0; frames -= UINT8_MAX) {
        if (animation->poses.count == MOST_POSES)
            fail(animation->place, "\"%s\" has more than %d poses", animation->name, MOST_POSES);
        Pose *pose = PUSH(animation->poses);
        memcpy(pose->boxes, reader->pictures[picture].boxes, sizeof pose->boxes);
        pose->picture = picture;
        pose->frames = frames > UINT8_MAX ? UINT8_MAX : (int)frames;
    }
}

/* Each way of a ping-pong counts as one repeat, and does not show the picture that it turns at
 * twice. */
static void read_tag(Reader *reader, Node tag)
{
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    int last = (int)reader->animations.pictures - 1, from = required(tag, "from", 0, last);
    int length = required(tag, "to", from, last) - from + 1;
    int repeats = (int)node_integer(tag, "repeat", 0, MOST_POSES, 0);
    size_t direction =
        CHOOSE(tag.place, "direction", node_text(tag, "direction", "forward"), directions);
    bool bounces = direction >= 2 && length > 1, backward = direction % 2;
    Animation *animation = PUSH(reader->animations.list);
    *animation = (Animation){node_text(tag, "name", ""), tag.place, repeats == 0, {0}};

    int steps = length * (repeats ? repeats : 1);
    if (bounces) steps = repeats ? 1 + repeats * (length - 1) : 2 * (length - 1);
    Clock clock = {0};
    for (int step = 0; step < steps; step++) {
        int at = step % (bounces ? 2 * (length - 1) : length);
        if (at >= length) at = 2 * (length - 1) - at;
        add_pose(reader, animation, &clock, from + (backward ? length - 1 - at : at));
    }
}

static void read_tags(Reader *reader, Node meta)
{
    Node tags = node_member(meta, "frameTags");
    if (node_count(tags) > MOST_TAGS) fail(tags.place, "it has more than %d tags", MOST_TAGS);
    for (size_t i = 0; i < node_count(tags); i++) read_tag(reader, node_item(tags, i));
    if (node_count(tags)) return;

    note(meta.place, "it has no tags, so its frames are one animation, \"all\"");
    Animation *animation = PUSH(reader->animations.list);
    *animation = (Animation){"all", meta.place, true, {0}};
    Clock clock = {0};
    for (size_t i = 0; i < reader->animations.pictures; i++)
        add_pose(reader, animation, &clock, (int)i);
}

Animations aseprite_read(Node root, Strings renames, int rate)
{
    Reader reader = {.renames = renames, .rate = rate};
    if (!node_is(root, NODE_OBJECT) || !node_member(root, "frames").json ||
        !node_member(root, "meta").json)
        fail(IN_FILE(root.place.file),
             "it is neither a PNG nor the JSON of an Aseprite sprite sheet");
    Node meta = node_member(root, "meta");
    read_pictures(&reader, node_member(root, "frames"));
    read_slices(&reader, meta);
    fill_gaps(&reader, IN_FILE(root.place.file));
    read_tags(&reader, meta);
    return reader.animations;
}
