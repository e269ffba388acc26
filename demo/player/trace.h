/* A trace is the console's log after every frame, a line each: frame, x, y, hash and outcome. */
#ifndef TRACE_H
#define TRACE_H

#define TRACE_LINE_BYTES 80
#define TRACE_LINE "%zu %d %d %04x %s\n"
#define TRACE_FIELDS(frame, log)                                                                   \
    (frame), (log).x, (log).y, (log).hash, outcome_names[(log).outcome % 3]

#endif
