#include "base/report.h"

#include <setjmp.h>

#include "base/limits.h"
#include "base/os.h"

enum { MOST_REMARKS = 40, LONGEST_MESSAGE = 8192 };

static struct {
    jmp_buf escape;
    FILE *messages;
    const char *subject, *room;
    int status, warnings, notes;
    int progress_width;
    bool quiet;
    jmp_buf *attempt; /* or null */
    char cause[LONGEST_MESSAGE];
    Place cause_place;
} report;

int run_guarded(void (*job)(void *), void *context, FILE *messages)
{
    report.messages = messages;
    report.subject = report.room = NULL;
    report.status = STATUS_OK;
    report.warnings = report.notes = 0;
    report.quiet = false;
    report.attempt = NULL;
    if (!setjmp(report.escape)) job(context);
    memory_release();
    return report.status;
}

const char *attempt(void (*step)(void *), void *context)
{
    jmp_buf escape, *outer = report.attempt;
    report.attempt = &escape;
    if (setjmp(escape)) {
        report.attempt = outer;
        return text_format("%s", report.cause);
    }
    step(context);
    report.attempt = outer;
    return NULL;
}

void make_printable(char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' && *text != '\n') *text = '?';
}

const char *attempt_afresh(void (*job)(void *), void *context, bool silent)
{
    report.warnings = report.notes = silent ? MOST_REMARKS + 1 : 0;
    const char *cause = attempt(job, context);
    report.warnings = report.notes = 0;
    report.subject = report.room = NULL;
    if (!cause) return NULL;

    Place place = report.cause_place;
    char *failure = text_format("%s%s: %s", place.file ? place.file : "thud",
                                place.line ? text_format(":%ld", place.line) : "", cause);
    make_printable(failure);
    if (!silent) (void)fprintf(report.messages, "%s\n", failure);
    return failure;
}

PRINTF_LIKE(3, 0)
static void say(Place place, const char *label, const char *format, va_list values)
{
    char text[LONGEST_MESSAGE];
    size_t used = 0;
    if (report.room && place.file)
        used = (size_t)snprintf(text, sizeof text, "room \"%.200s\": ", report.room);
    (void)vsnprintf(text + used, sizeof text - used, format, values);
    make_printable(text);
    (void)fputs(place.file ? place.file : "thud", report.messages);
    if (place.line) (void)fprintf(report.messages, ":%ld", place.line);
    (void)fprintf(report.messages, ": %s%s\n", label, text);
}

void fail(Place place, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    if (report.attempt) {
        (void)vsnprintf(report.cause, sizeof report.cause, format, values);
        va_end(values);
        report.cause_place = place;
        longjmp(*report.attempt, 1);
    }
    say(place, "", format, values);
    va_end(values);
    report.status = place.file ? STATUS_BAD_INPUT : STATUS_BAD_USAGE;
    longjmp(report.escape, 1);
}

void fail_memory(void)
{
    fail(IN_FILE(report.subject ? report.subject : "thud"),
         "this needs more than the limit of %d MB of memory: split it into smaller files",
         LIMIT_MEMORY >> 20);
}

static bool has_room_for(int *count, const char *remarks)
{
    if (*count > MOST_REMARKS) return false;
    if (++*count <= MOST_REMARKS) return true;
    (void)fprintf(report.messages, "thud: further %s are not shown\n", remarks);
    return false;
}

void warn(Place place, const char *format, ...)
{
    if (!has_room_for(&report.warnings, "warnings")) return;
    va_list values;
    va_start(values, format);
    say(place, "warning: ", format, values);
    va_end(values);
}

void note(Place place, const char *format, ...)
{
    if (report.quiet || !has_room_for(&report.notes, "notes")) return;
    va_list values;
    va_start(values, format);
    say(place, "", format, values);
    va_end(values);
}

void report_status(int status)
{
    report.status = status;
}

void report_progress(const char *format, ...)
{
    if (report.quiet || !os_is_terminal(report.messages)) return;
    va_list values;
    va_start(values, format);
    report_progress_end();
    report.progress_width = vfprintf(report.messages, format, values);
    va_end(values);
    (void)fflush(report.messages);
}

void report_progress_end(void)
{
    if (report.progress_width > 0)
        (void)fprintf(report.messages, "\r%*s\r", report.progress_width, "");
    report.progress_width = 0;
}

void report_quietly(void)
{
    report.quiet = true;
}

void report_within(const char *room)
{
    report.room = room;
}

void report_working_on(const char *file)
{
    report.subject = file;
}
