/* thud_bullets_news() in ARM assembly. thud_bullets_news.c is the same in C. */
#include "thud_bullets.h"

#if THUD_CPU_ARM7
#include "thud_arm7.h"

#define SHOT_AT(field) __builtin_offsetof(ThudBullet, field)
#define SET_AT(field) __builtin_offsetof(ThudBullets, field)

AT(ThudBullets, first_news, 0);
AT(ThudBullets, leaving, 4);
AT(ThudNews, bullet, 0);
AT(ThudNews, what, 4);
AT(ThudNews, target, 5);

/* clang-format off */

/* In: r0 = bullets, r1 = news. Out: r0 = whether there was any. Clobbers: r1 to r3, r12.
 * r2 = the bullet;  r3 = its unread news;  r12 = what is told | the target << 8 */
ARM_CODE(BULLETS, thud_bullets_news) __attribute__((naked))
ThudBool thud_bullets_news(ThudBullets *bullets UNUSED, ThudNews *news UNUSED)
{
    EQUATE(SHOT_SIZE, sizeof(ThudBullet));  EQUATE(SHOT_SLOT, SHOT_AT(slot));
    EQUATE(SHOT_NEWS, SHOT_AT(news));       EQUATE(SHOT_NEXT_NEWS, SHOT_AT(next_news));
    EQUATE(SHOT_STRUCK, SHOT_AT(struck));   EQUATE(SHOT_SPARED, SHOT_AT(spared));
    EQUATE(SET_ROOM, SET_AT(room));         EQUATE(SET_ROOM_END, SET_AT(room_end));
    EQUATE(SET_POOL, SET_AT(pool));         EQUATE(SET_POOL_END, SET_AT(pool.end));
    EQUATE(SET_TARGET_END, SET_AT(target_end));
    EQUATE(NEWS_BORN, THUD_NEWS_BORN);      EQUATE(NEWS_HIT, THUD_NEWS_HIT);
    EQUATE(NEWS_TOUCH, THUD_NEWS_TOUCH);    EQUATE(NEWS_DIED, THUD_NEWS_DIED);
    EQUATE(NO_TARGET, THUD_NO_TARGET);
    CALLS(thud_pool_free);
    __asm__(".syntax unified\n"
    "    ldmia r0, {r2, r3}\n"
    "    cmp r3, #0\n"
    "    bne .Lnews_release\n"
    ".Lnews_next:\n"
    "    cmp r2, #0\n"
    "    moveq r0, #0\n"
    "    bxeq lr\n"
    "    str r2, [r1]\n"
    "    ldrb r3, [r2, #SHOT_NEWS]\n"
    "    tst r3, #NEWS_HIT\n"
    "    bne .Lnews_struck\n"
    "    orr r12, r3, #NO_TARGET << 8\n"
    ".Lnews_last:\n"                           /* for this bullet */
    "    strh r12, [r1, #4]\n"
    "    mov r1, #0\n"
    "    strb r1, [r2, #SHOT_NEWS]\n"
    "    ldr r1, [r2, #SHOT_NEXT_NEWS]\n"
    "    ands r3, r3, #NEWS_DIED\n"
    "    movne r3, r2\n"
    "    stmia r0, {r1, r3}\n"
    "    mov r0, #1\n"
    "    bx lr\n"

    ".Lnews_release:\n"                        /* frees the slot of the bullet in r3 */
    "    push {r0, r1, r4, lr}\n"
    "    mov r1, #0\n"
    "    str r1, [r0, #4]\n"
    "    ldrb r1, [r3, #SHOT_SLOT]\n"
    "    add r0, r0, #SET_POOL\n"
    "    bl thud_pool_free\n"
    "    pop {r0, r1, r4, lr}\n"
    "    ldr r12, [r0, #SET_ROOM]\n"
    "    ldrb r3, [r0, #SET_POOL_END]\n"
    "    ldr r2, =SHOT_SIZE\n"
    "    mla r12, r2, r3, r12\n"
    "    str r12, [r0, #SET_ROOM_END]\n"
    "    ldr r2, [r0]\n"
    "    b .Lnews_next\n"

    /* r4 = the first target of a byte of `struck`, r5 = where that is, and r6 = its bits. */
    ".Lnews_struck:\n"
    "    push {r4-r6, lr}\n"
    "    ldrb lr, [r0, #SET_TARGET_END]\n"
    "    mov r4, #0\n"
    "    mov r5, r2\n"
    "1:  ldrb r6, [r5, #SHOT_STRUCK]\n"
    "    subs r12, r6, #1\n"
    "    bpl 2f\n"
    "    add r5, r5, #1\n"
    "    add r4, r4, #8\n"
    "    cmp r4, lr\n"
    "    blo 1b\n"
    "    pop {r4-r6, lr}\n"                    /* the target has gone */
    "    bics r3, r3, #NEWS_HIT\n"
    "    orrne r12, r3, #NO_TARGET << 8\n"
    "    bne .Lnews_last\n"
    "    strb r3, [r2, #SHOT_NEWS]\n"
    "    ldr r2, [r2, #SHOT_NEXT_NEWS]\n"
    "    str r2, [r0]\n"
    "    b .Lnews_next\n"
    "2:  and r12, r12, r6\n"
    "    strb r12, [r5, #SHOT_STRUCK]\n"
    "    eor r6, r6, r12\n"                    /* the lowest */
    "    ldrb r12, [r5, #SHOT_SPARED]\n"
    "    tst r12, r6\n"
    "    mov r12, r4, lsl #8\n"
    "    orrne r12, r12, #NEWS_HIT\n"
    "    orreq r12, r12, #NEWS_TOUCH\n"
    "    tst r6, #0xF0\n"
    "    addne r12, r12, #4 << 8\n"
    "    tst r6, #0xCC\n"
    "    addne r12, r12, #2 << 8\n"
    "    tst r6, #0xAA\n"
    "    addne r12, r12, #1 << 8\n"
    "3:  ldrb r6, [r5, #SHOT_STRUCK]\n"
    "    add r5, r5, #1\n"
    "    add r4, r4, #8\n"
    "    cmp r6, #0\n"
    "    bne 4f\n"
    "    cmp r4, lr\n"
    "    blo 3b\n"
    "    pop {r4-r6, lr}\n"
    "    bic r3, r3, #NEWS_HIT\n"
    "    orr r12, r12, r3\n"
    "    b .Lnews_last\n"
    "4:  pop {r4-r6, lr}\n"                    /* it struck more, so the rest waits */
    "    tst r3, #NEWS_BORN\n"
    "    orrne r12, r12, #NEWS_BORN\n"
    "    strh r12, [r1, #4]\n"
    "    bic r3, r3, #NEWS_BORN\n"
    "    strb r3, [r2, #SHOT_NEWS]\n"
    "    mov r0, #1\n"
    "    bx lr\n"
    ".ltorg\n"
    );
}
/* clang-format on */

#endif
