/* Part of thud_slide.c: reading one cell. */

/* The shape of a trait as this body meets it. Notes its zones, and whether it is a slope. */
static Small meet(SLIDE_PARAM_ ThudTrait trait)
{
    Small shape;

    shape = (Small)(trait >> 8);
    if (shape) {
        S(zones_met) |= shape;
        if (shape & S(passes)) return 0;
    }
    shape = (Small)(trait & THUD_SHAPE_BITS & 0xFFU);
#if THUD_SLOPES
    if (IS_SLOPE(shape)) S(nearby) |= shape;
#endif
    return shape;
}

#if HAS_WINDOW
/* The part of the map round the box in which a cell is found by two bytes, with no multiplication.
 * The first read of a slide opens it, and any read outside moves it. */
#define WINDOW_COLS 128U
#define COLS_BEFORE_BOX 32U
#define ROWS_BEFORE_BOX 8U

#if READS_BYTES
typedef ThudU8 Entry;
#else
typedef ThudU16 Entry;
static ThudU16 kind_bits;
#endif

static const Entry THUD_ROM *window_cells;
static const ThudU16 *window_row_starts;
static const ThudTrait THUD_ROM *window_traits;
static Small window_col, window_row;
static Small window_cols, window_rows;
static Small plain_kinds;        /* kinds under this have a trait, and none is edited */
static Small read_col, read_row; /* in the window */

#define CLOSE_WINDOW window_cols = 0

static void place_window(void)
{
    static ThudU16 first;
    static ThudU16 count;

    first = (ThudU16)S(x) >> THUD_SHIFT_X(S(map));
    first = first > COLS_BEFORE_BOX ? first - COLS_BEFORE_BOX : 0U;
    count = S(map)->level.cols - first;
    window_cells += first;
    window_col = (Small)first;
    window_cols = WINDOW_COLS;
    if (count < WINDOW_COLS) window_cols = (Small)count;

    count = S(map)->level.rows;
    if (count > THUD_ROWS_KEPT) {
        first = (ThudU16)S(y) >> THUD_SHIFT_Y(S(map));
        first = first > ROWS_BEFORE_BOX ? first - ROWS_BEFORE_BOX : 0U;
        count -= first;
        window_cells += THUD_ROW_START(S(map), first);
        window_row = (Small)first;
    }
    window_rows = THUD_ROWS_KEPT;
    if (count < THUD_ROWS_KEPT) window_rows = (Small)count;
}

static void open_window(void)
{
    static ThudU16 count;

    window_cols = 0;
    if ((ThudU16)S(x) >= S(map)->width || (ThudU16)S(y) >= S(map)->height) return;
#if THUD_BANKS
    if (S(map)->level.bands) return;
#endif
    window_traits = S(map)->level.traits;
    count = S(map)->level.kinds;
    plain_kinds = (Small)count;
    if (count >> 8) plain_kinds = 255;
#if THUD_EDITS
    if (plain_kinds > S(map)->edited_first) plain_kinds = S(map)->edited_first;
#endif
    if (!window_traits) plain_kinds = 0;
    window_cells = (const Entry THUD_ROM *)S(map)->level.cells;
#if !READS_BYTES
    kind_bits = S(map)->level.kind_bits;
#endif
    window_row_starts = S(map)->row_starts;
    window_col = 0;
    window_row = 0;
    count = S(map)->level.cols;
    window_cols = (Small)count;
    if (count <= WINDOW_COLS) {
        count = S(map)->level.rows;
        window_rows = (Small)count;
        if (count <= THUD_ROWS_KEPT) return;
    }
    place_window();
}

static Small shape_by_call(void)
{
    ThudS16 col;

    col = WHOLE_COL((Small)(read_col + window_col));
    return meet(thud_cell_trait(S(map), col, WHOLE_ROW((Small)(read_row + window_row))));
}

#if READS_BYTES
static Small shape_in_window(void)
{
    Small kind;
    ThudTrait trait;

    kind = window_cells[window_row_starts[read_row] + read_col];
    if (kind >= plain_kinds) return shape_by_call();
    trait = window_traits[kind];
    if (!trait) return 0;
    return meet(trait);
}
#else
static Small shape_in_window(void)
{
    static Entry entry;
    static ThudU16 kind;
    static ThudTrait trait;

    entry = window_cells[window_row_starts[read_row] + read_col];
    kind = entry & kind_bits;
    if (kind >= plain_kinds) return shape_by_call();
    trait = window_traits[kind];
    if (!trait) return 0;
    if (trait == THUD_SOLID || entry == kind) return meet(trait);
    return meet(thud_flipped(S(map), trait, entry));
}
#endif

static Small shape_past_window(void)
{
    read_col += window_col;
    read_row += window_row;
    open_window();
    read_col -= window_col;
    read_row -= window_row;
    if (read_col < window_cols && read_row < window_rows) return shape_in_window();
    return shape_by_call();
}

static Small shape_at(Small col, Small row)
{
    read_col = (Small)(col - window_col);
    read_row = (Small)(row - window_row);
    if (read_col < window_cols && read_row < window_rows) return shape_in_window();
    return shape_past_window();
}

#else
#define CLOSE_WINDOW

static Small shape_at(SLIDE_PARAM_ Small col, Small row)
{
#if READS_BYTES
    const ThudMap *map;
    ThudTrait trait;
    Small kind;

    map = S(map);
    if (col < S(cols) && row < map->level.rows) {
        kind = THUD_BYTE_AT(map->level.cells, THUD_ROW_START(map, row) + (ThudIndex)col);
        if (kind < S(plain_kinds)) {
            trait = map->level.traits[kind];
            if (!trait) return 0;
            return meet(SLIDE_ trait);
        }
    }
#endif
    return meet(SLIDE_ thud_cell_trait(S(map), WHOLE_COL(col), WHOLE_ROW(row)));
}
#endif

/* Gets ready for a slide's first read. */
#if READS_BYTES && !HAS_WINDOW
static void start_reading(SLIDE_PARAM)
{
    const ThudMap *map;

    map = S(map);
    S(cols) = map->level.traits ? map->level.cols : 0U;
    S(plain_kinds) = map->level.kinds;
#if THUD_BANKS
    if (map->level.bands) S(cols) = 0;
#endif
#if THUD_EDITS
    if (S(plain_kinds) > map->edited_first) S(plain_kinds) = map->edited_first;
#endif
}
#define START_READING start_reading(SLIDE)
#else
#define START_READING CLOSE_WINDOW
#endif

#if THUD_SLOPES
/* Whether a cell is past an edge that does not wrap. */
static Small is_outside(SLIDE_PARAM_ Small col, Small row)
{
    ThudS16 whole_col;
    ThudS16 whole_row;

#if HAS_WINDOW
    if ((Small)(col - window_col) < window_cols && (Small)(row - window_row) < window_rows)
        return 0;
#endif
    whole_col = WHOLE_COL(col);
    whole_row = WHOLE_ROW(row);
    if ((ThudU16)whole_col < S(map)->level.cols && (ThudU16)whole_row < S(map)->level.rows)
        return 0;
    return thud_cell_kind(S(map), whole_col, whole_row) == THUD_KIND_OUTSIDE;
}
#endif
