#include "bank/stubs.h"

#include <string.h>

const Stub *stub_named(const Stubs *stubs, const char *name)
{
    for (size_t i = 0; i < stubs->count; i++)
        if (!strcmp(stubs->items[i].name, name)) return &stubs->items[i];
    return NULL;
}

static int by_gate(const void *left, const void *right)
{
    const Stub *a = left, *b = right;
    if (a->bank != b->bank) return a->bank - b->bank;
    return a->call != b->call ? (int)a->call - (int)b->call : strcmp(a->name, b->name);
}

Stubs stubs_needed(const Modules *modules, const Sources *sources)
{
    Stubs stubs = {0};
    for (const Module *user = modules->items; user < modules->items + modules->count; user++) {
        for (size_t i = 0; user->linked && i < user->symbols.count; i++) {
            const char *name = user->symbols.items[i].name;
            const Symbol *symbol;
            const Module *home =
                user->symbols.items[i].defined ? NULL : modules_find(modules, name, &symbol);
            if (!home) continue;
            if (is_placed(user) && !is_placed(home) && symbol->bank > 0)
                fail(IN_FILE(home->path),
                     "Thud uses %s, so it must be in bank 0: mark it NONBANKED",
                     name + (*name == '_'));
            if (!home->bank || symbol->bank || home->bank == user->bank ||
                !user->symbols.items[i].used || stub_named(&stubs, name))
                continue;
            *PUSH(stubs) = (Stub){name, home->bank, library_declaration(sources, name)};
        }
    }
    SORT(stubs, by_gate);
    return stubs;
}

enum {
    JR = 0x18,
    LD_HL = 0x21,
    LD_H = 0x26,
    JR_Z = 0x28,
    LD_A = 0x3E,
    JP = 0xC3,
    CALL = 0xCD,
    PUSH_HL = 0xE5,
    JP_HL = 0xE9,
    STORE_A = 0xEA,
    PUSH_AF = 0xF5,
    LOAD_A = 0xFA,
    CP = 0xFE
};

/* The module's first symbols. Each stub's routine follows them. */
enum { CURRENT_BANK, SAVED_A, SHORT_CALL, ANY_CALL, IMPORT_COUNT, OWN_CODE = -1 };
static const char *const imports[IMPORT_COUNT] = {"__current_bank", "_thud_bank_saved_a", BANK_CALL,
                                                  "_thud_bank_enter"};

typedef struct Code {
    Buffer records;
    const char *high_bytes; /* of an address, after the first two */
    unsigned address_size, size;
} Code;

/* A T record holds bytes, and the R record after it says which of them the linker fills in. */
static void begin_record(Code *code, unsigned opcode)
{
    buffer_print(&code->records, "T %02X %02X%s %02X", code->size & 255, code->size >> 8,
                 code->high_bytes, opcode);
}

static void emit(Code *code, unsigned opcode)
{
    begin_record(code, opcode);
    buffer_print(&code->records, "\nR 00 00 00 00\n");
    code->size++;
}

static void emit_byte(Code *code, unsigned opcode, int operand)
{
    emit(code, opcode);
    emit(code, (unsigned)operand);
}

static void emit_address(Code *code, unsigned opcode, int symbol, unsigned offset)
{
    unsigned index = symbol == OWN_CODE ? 0 : (unsigned)symbol;
    begin_record(code, opcode);
    buffer_print(&code->records, " %02X %02X\nR 00 00 00 00 %02X %02X %02X %02X\n", offset & 255,
                 offset >> 8, symbol == OWN_CODE ? 0U : 2U, code->address_size + 1, index & 255,
                 index >> 8);
    code->size += 3;
}

static void emit_jump_back(Code *code, unsigned target)
{
    unsigned distance = code->size + 2 - target;
    if (distance <= 128)
        emit_byte(code, JR, 256 - (int)distance);
    else
        emit_address(code, JP, OWN_CODE, target);
}

/* Goes to hl, by way of thud_bank_call unless the bank is mapped. A routine that takes nothing in A
 * enters after the first instruction. */
enum { KEEPING_A = 3 };
static void emit_short_gate(Code *code, int bank)
{
    emit_address(code, STORE_A, SAVED_A, 0);
    emit_address(code, LOAD_A, CURRENT_BANK, 0);
    emit_byte(code, CP, bank);
    emit_byte(code, JR_Z, 6);
    emit(code, PUSH_AF);
    emit_byte(code, LD_A, bank);
    emit_address(code, JP, SHORT_CALL, 0);
    emit_address(code, LOAD_A, SAVED_A, 0);
    emit(code, JP_HL);
}

/* Returns to the stub by way of thud_bank_enter. */
static void emit_any_gate(Code *code, int bank)
{
    emit(code, PUSH_AF);
    emit(code, PUSH_HL);
    emit_byte(code, LD_H, bank);
    emit_address(code, JP, ANY_CALL, 0);
}

long stubs_write(Buffer *out, const Stubs *stubs, const char *format)
{
    Code code = {.address_size = format[2] == '4' ? 4 : 3};
    code.high_bytes = code.address_size == 4 ? " 00 00" : " 00";
    int digits = (int)code.address_size * 2;
    unsigned gates[LAST_BANK + 1][2] = {{0}};
    Buffer wanted = {0}, defined = {0};

    buffer_print(&defined, "S _thud_code_is_banked Def%0*X\n", digits, 0U);
    emit(&code, 1);
    for (size_t i = 0; i < IMPORT_COUNT; i++)
        buffer_print(&wanted, "S %s Ref%0*X\n", imports[i], digits, 0U);
    for (size_t i = 0; i < stubs->count; i++) {
        const Stub *stub = &stubs->items[i];
        bool is_short = stub->call == DECLARED_POINTER_CALL || stub->call == DECLARED_SHORT_CALL;
        unsigned *gate = &gates[stub->bank][is_short];
        int body = IMPORT_COUNT + (int)i;
        if (!*gate) {
            *gate = code.size;
            (is_short ? emit_short_gate : emit_any_gate)(&code, stub->bank);
        }
        buffer_print(&wanted, "S %s" BODY_SUFFIX " Ref%0*X\n", stub->name, digits, 0U);
        buffer_print(&defined, "S %s Def%0*X\n", stub->name, digits, code.size);
        if (is_short) {
            emit_address(&code, LD_HL, body, 0);
            emit_jump_back(&code, *gate + (stub->call == DECLARED_POINTER_CALL ? KEEPING_A : 0));
        } else {
            emit_address(&code, CALL, OWN_CODE, *gate);
            emit_address(&code, JP, body, 0);
        }
    }
    buffer_print(out, "%s\nH 1 areas %X global symbols\nM thud_stubs\n%s", format,
                 (unsigned)(IMPORT_COUNT + 1 + stubs->count * 2), wanted.data);
    buffer_print(out, "A _HOME size %X flags 0 addr 0\n%s%s", code.size, defined.data,
                 code.records.data);
    return (long)code.size;
}
