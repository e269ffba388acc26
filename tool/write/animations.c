#include "write/animations.h"

#include <string.h>

#include "base/text.h"
#include "write/writers.h"

enum { POSE_BYTES = 14, ANIMATION_BYTES = 6 };

static char *name_of(const Animation *animation)
{
    char *name = identifier_part(animation->name);
    for (char *at = name; *at; at++)
        if (*at >= 'A' && *at <= 'Z') *at = (char)(*at - 'A' + 'a');
    return name;
}

Buffer animations_as_text(const Animations *all)
{
    Buffer text = {0};
    for (size_t i = 0; i < all->list.count; i++) {
        const Animation *animation = &all->list.items[i];
        buffer_print(&text, "%s %s\n", name_of(animation), animation->loops ? "loops" : "once");
        for (size_t n = 0; n < animation->poses.count; n++) {
            const Pose *pose = &animation->poses.items[n];
            buffer_print(&text, "  %d for %d", pose->picture, pose->frames);
            for (int role = 0; role < BOX_ROLES; role++) {
                const PoseBox *box = &pose->boxes[role];
                if (box->w)
                    buffer_print(&text, " %s %d,%d %dx%d", box_roles[role], box->x, box->y, box->w,
                                 box->h);
            }
            buffer_add_byte(&text, '\n');
        }
    }
    return text;
}

static Strings distinct_names(const Animations *all)
{
    Strings names = {0};
    for (size_t i = 0; i < all->list.count; i++) {
        const Animation *animation = &all->list.items[i];
        const char *name = name_of(animation);
        for (size_t before = 0; before < i; before++)
            if (!strcmp(names.items[before], name))
                fail(animation->place, "the tags \"%s\" and \"%s\" would have one name in C",
                     all->list.items[before].name, animation->name);
        *PUSH(names) = name;
    }
    return names;
}

static void print_poses(Buffer *text, const Animation *animation)
{
    for (size_t n = 0; n < animation->poses.count; n++) {
        const Pose *pose = &animation->poses.items[n];
        buffer_print(text, "    THUD_POSE_V1(%d, %d", pose->picture, pose->frames);
        for (int role = 0; role < BOX_ROLES; role++) {
            const PoseBox *box = &pose->boxes[role];
            buffer_print(text, ",  %d, %d, %d, %d", box->x, box->y, box->w, box->h);
        }
        buffer_print(text, "),\n");
    }
}

size_t animations_add_c(Outputs *outputs, const Animations *all, const char *source,
                        const char *symbol, const char *path)
{
    Strings names = distinct_names(all);
    Buffer header = {0}, text = {0};
    size_t bytes = 0;
    c_header_begin(&header, text_format("%s_animations", symbol), source,
                   "#include \"thud/fighters.h\"\n");
    buffer_print(&header, "#define %s_FRAME_COUNT %zu\n\n", upper_case(symbol), all->pictures);
    for (size_t i = 0; i < names.count; i++)
        buffer_print(&header, "extern const ThudAnimation %s_%s;\n", symbol, names.items[i]);
    c_header_end(&header);

    buffer_print(&text, "%s", header.data);
    for (size_t i = 0; i < names.count; i++) {
        const Animation *animation = &all->list.items[i];
        buffer_print(&text, "\nstatic const ThudPose poses_%zu_of_%s[] = {\n", i, symbol);
        print_poses(&text, animation);
        buffer_print(&text,
                     "};\nconst ThudAnimation %s_%s = THUD_ANIMATION_V1(poses_%zu_of_%s, %zu, %d, "
                     "%d, %d);\n",
                     symbol, names.items[i], i, symbol, animation->poses.count, animation->loops,
                     all->sprite_w, all->sprite_h);
        bytes += ANIMATION_BYTES + POSE_BYTES * animation->poses.count;
    }
    output_add(outputs, path, text);
    if (output_is_file(path)) c_header_add(outputs, path, header);
    return bytes;
}
