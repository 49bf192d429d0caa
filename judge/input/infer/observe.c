/* Reads the examples, and keeps a summary of each variable. */
#include "input/infer/observe.h"

#include "base/file.h"
#include "input/check/read.h"

#include <string.h>

enum { MILLION = 1000000, MOST_GUESSED_DECIMALS = 15 };

struct observer {
    struct arena *arena;
    struct observation *observations;
};

static bool note_value(struct reader *reader, int variable)
{
    const struct observer *observer = reader->context;
    struct observation *seen = &observer->observations[variable];
    wide value = reader->values.slots[variable].value;
    seen->range =
        (struct range){wide_min(seen->range.low, value), wide_max(seen->range.high, value)};
    seen->count++;
    seen->runs += reader->values.position <= 0;
    seen->pairs += larger(reader->values.position, 0);
    if (value < OBSERVED_SMALL_VALUES) seen->small[wide_max(value, 0)]++;
    for (int i = 0; i < smaller((int64_t)reader->values.spec->variables.count, OBSERVED_LIMITS);
         i++) {
        const struct slot *limit = &reader->values.slots[i];
        struct standing *standing = &seen->limits[i];
        if (i == variable || !limit->is_set || limit->is_closed || standing->is_exceeded) continue;
        standing->is_known = true;
        standing->is_exceeded = value < 0 || value > limit->value;
        standing->is_met |= value == limit->value;
        if (standing->is_exceeded) continue;
        wide share = wide_multiply(value + 1, MILLION) / wide_max(limit->value, 1);
        standing->reach = larger(standing->reach, (int64_t)share);
    }
    return true;
}

static void note_text(struct arena *arena, struct observation *seen, struct bytes text)
{
    for (size_t i = 0; i < text.length; i++) {
        unsigned char letter = (unsigned char)text.data[i];
        seen->letters[letter] = true;
        seen->has_odd_letters |= letter <= ' ' || letter > '~';
    }
    const char *point = memchr(text.data, '.', text.length);
    int64_t decimals = point ? text.data + text.length - point - 1 : 0;
    wide value;
    if (decimals <= MOST_GUESSED_DECIMALS && read_number(text, (int)decimals, &value) &&
        text.length < WIDE_DIGITS - MOST_GUESSED_DECIMALS)
        seen->decimals = (int)larger(seen->decimals, decimals);
    else
        seen->has_text = true;
    if (seen->words.count > OBSERVED_WORDS) return;
    LIST_EACH (word, seen->words)
        if (strlen(*word) == text.length && memcmp(*word, text.data, text.length) == 0) return;
    strings_push(arena, &seen->words, str_copy_bytes(arena, text.data, text.length));
}

static bool note_token(struct reader *reader, const struct read_token *token)
{
    const struct observer *observer = reader->context;
    if (token->variable == NO_VARIABLE) return true;
    note_text(observer->arena, &observer->observations[token->variable], token->text);
    return !token->has_value || note_value(reader, token->variable);
}

struct observation *observe(struct arena *arena, const struct spec *spec, struct strings examples)
{
    struct observer observer = {arena, NEW_ARRAY(arena, struct observation, spec->variables.count)};
    for (size_t i = 0; i < spec->variables.count; i++)
        observer.observations[i].range = (struct range){WIDE_HUGE, -WIDE_HUGE};
    LIST_EACH (example, examples) {
        LOCAL_ARENA(scratch);
        struct error error;
        struct reader reader = {.values = values_new(&scratch, spec),
                                .on_token = note_token,
                                .on_count = note_value,
                                .context = &observer,
                                .error = &error};
        if (!read_input(&reader, bytes_of(*example))) return NULL;
    }
    return observer.observations;
}
