#include "write/target.h"

#include "base/text.h"

enum { KB = 1024, LAST_BANK = 255, SHORTER_BANDS_TRIED = 3 };

static const Sdk sdks[] = {
    {"any", 0, 16 * KB, "__SDCC", "#pragma bank ", "", "", false, false},
    {"gbdk", 32 * KB - 1, 16 * KB, "__SDCC", "#pragma bank ", "", "", true, false},
    {"devkitarm", 32 * KB *KB, 0, NULL, NULL, NULL, "", false, false},
    {"butano", 32 * KB *KB, 0, NULL, NULL, NULL, "", false, false},
    {"pvsneslib", 32 * KB, 0, NULL, NULL, NULL, "", false, false},
    {"opensnes", 32 * KB, 0, NULL, NULL, NULL, "", false, false},
    {"ngpcraft", 64 * KB - 1, 0, NULL, NULL, NULL, "THUD_ROM ", false, false},
    {"cc65", 32 * KB - 1, 16 * KB, "__CC65__", "#pragma rodata-name(\"BANK", "\")", "", false,
     false},
    {"devkitsms", 32 * KB - 1, 16 * KB, "__SDCC", "#pragma constseg BANK", "", "", false, false},
    {"sgdk", 4 * KB *KB, 0, NULL, NULL, NULL, "", false, true},
};

Target target_choose(const Run *run)
{
    const char *bank = option_value(run, "bank"), *sdk = option_value(run, "sdk");
    bool automatic = bank && same_name(bank, "auto");
    if (!sdk) sdk = automatic ? "gbdk" : "any";
    Target target = {&sdks[CHOOSE(COMMAND_LINE, "SDK", sdk, sdks)], BANK_NONE, 0};
    if (!bank) return target;

    if (!target.sdk->bank_bytes)
        fail(COMMAND_LINE, "--bank does not apply to %s", target.sdk->name);
    if (automatic && !target.sdk->has_bankref)
        fail(COMMAND_LINE, "--bank auto is GBDK's; for %s, give the first bank's number",
             target.sdk->name);
    target.first_bank = automatic ? BANK_AUTOMATIC : option_number(run, "bank", 1, LAST_BANK, 0);
    /* To GBDK, bank 255 asks for one to be chosen. */
    if (target.first_bank == LAST_BANK && target.sdk->has_bankref)
        target.first_bank = BANK_AUTOMATIC;
    target.bank_bytes =
        (size_t)option_number(run, "bank-size", 1, 64 * KB, (int)target.sdk->bank_bytes);
    return target;
}

void target_check_size(const Target *target, const Level *level, size_t bytes)
{
    const Sdk *sdk = target->sdk;
    Place place = IN_FILE(level->document->path);
    if (sdk->most_bytes && bytes > sdk->most_bytes)
        fail(place,
             "the level is too big for %s at %zu bytes: the limit is %zu in one piece. Try %s"
             "--layout metatiles or --layout bits",
             sdk->name, bytes, sdk->most_bytes, sdk->bank_bytes ? "--bank, " : "");
    if (sdk->most_bytes && sdk->bank_bytes && bytes > sdk->bank_bytes)
        warn(place, "%zu bytes is more than one bank holds; --bank spreads the cells over several",
             bytes);
}

static size_t divide_up(size_t a, size_t b)
{
    return (a + b - 1) / b;
}

Banding target_banding(const Target *target, const Level *level, const Packed *packed)
{
    Place place = IN_FILE(level->document->path);
    size_t bank_units = target->bank_bytes / (size_t)packed->unit_bytes;
    if (packed->layout == THUD_LAYOUT_SCREENBLOCKS)
        fail(COMMAND_LINE, "screenblocks cannot be banked");
    if (packed->row_units > bank_units)
        fail(place, "one row of %zu bytes is past the limit of %zu in a bank",
             packed->row_units * (size_t)packed->unit_bytes, target->bank_bytes);

    int tallest = 0;
    while (packed->row_units << tallest < packed->unit_count &&
           (packed->row_units << (tallest + 1) <= bank_units || packed->unit_count <= bank_units))
        tallest++;
    Banding best = {.bank_count = SIZE_MAX};
    for (int shift = tallest; shift >= 0 && shift >= tallest - SHORTER_BANDS_TRIED; shift--) {
        Banding banding = {.band_shift = shift + packed->row_shift,
                           .band_units = packed->row_units << shift};
        banding.band_count = divide_up(packed->unit_count, banding.band_units);
        banding.bands_in_bank = banding.band_count == 1 ? 1 : bank_units / banding.band_units;
        banding.bank_count = divide_up(banding.band_count, banding.bands_in_bank);
        if (banding.bank_count < best.bank_count) best = banding;
    }
    size_t first = target->first_bank == BANK_AUTOMATIC ? 1 : (size_t)target->first_bank;
    if (first + best.bank_count - 1 > LAST_BANK)
        fail(place,
             "the level is too big: it needs %zu banks from bank %zu, and the limit is bank %d",
             best.bank_count, first, LAST_BANK);
    return best;
}
