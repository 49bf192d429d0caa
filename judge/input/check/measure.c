/* Finds how large an input is, in the names of its description. */
#include "input/check/read.h"

static bool note_value(struct reader *reader, int variable)
{
    wide *largest = reader->context;
    largest[variable] = wide_max(largest[variable], reader->values.slots[variable].value);
    return true;
}

static bool note_token(struct reader *reader, const struct read_token *token)
{
    return !token->has_value || note_value(reader, token->variable);
}

static const char *size_name(struct arena *arena, const struct variable *variable)
{
    if (!*variable->name) return "count";
    return variable->kind == VARIABLE_NUMBER ? variable->name
                                             : str_format(arena, "|%s|", variable->name);
}

bool spec_measure(struct arena *arena, const struct spec *spec, struct bytes input,
                  struct spec_size *size)
{
    LOCAL_ARENA(scratch);
    struct error error;
    wide *largest = NEW_ARRAY(&scratch, wide, spec->variables.count);
    struct reader reader = {.values = values_new(&scratch, spec),
                            .on_token = note_token,
                            .on_count = note_value,
                            .context = largest,
                            .error = &error};
    if (!read_input(&reader, input)) return false;

    *size = (struct spec_size){.name = "n", .tests = spec->tests ? (int64_t)largest[0] : 1};
    bool has_sizes = spec_has_sizes(spec);
    struct strings parts = {0};
    int64_t most = -1;
    for (size_t i = 0; i < spec->variables.count; i++) {
        const struct variable *variable = &spec->variables.items[i];
        bool counts_tests = spec->tests && i == 0;
        if (variable->kind == VARIABLE_WORD || (has_sizes && !variable->is_size)) continue;
        const char *name = size_name(arena, variable);
        const char *value = wide_text(arena, largest[i], variable->decimals);
        strings_push(arena, &parts, str_format(arena, "%s = %s", name, value));
        int64_t n = (int64_t)wide_min(largest[i] / variable->scale, INT64_MAX);
        if (counts_tests || n <= most) continue;
        most = size->n = n;
        size->name = name;
    }
    size->text = str_join(arena, parts, ", ");
    return true;
}
