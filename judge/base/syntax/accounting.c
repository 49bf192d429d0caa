/* Gives nodes their marks, and words the warnings for those that no reader has met. */
#include "base/syntax/accounting.h"

enum { MAX_WARNINGS_PER_FILE = 50 };

/* Unread nodes that are described alike. */
struct finding {
    const char *description;
    int first_line;
    size_t count;
};

struct survey {
    struct arena *arena;
    LIST(struct finding) findings;
    struct finding overflow; /* those past the limit */
};

static void add_marks(struct arena *arena, struct node *node)
{
    if (node->use) return; /* an alias shares what is below its anchor */
    node->use = NEW(arena, enum node_use);
    LIST_EACH (child, node->children) add_marks(arena, child);
}

const struct node *accounting_track(struct arena *arena, struct documents *documents,
                                    const struct node *root)
{
    if (!root) return NULL;
    add_marks(arena, (struct node *)root);
    LIST_PUSH(arena, documents, *root);
    return root;
}

static bool is_touched(const struct node *node)
{
    if (*node->use != NODE_UNREAD) return true;
    LIST_EACH (child, node->children)
        if (is_touched(child)) return true;
    return false;
}

/* In XML a parent is a scalar, and the names of attributes start with "@". */
static const char *describe(struct arena *arena, const struct node *node, const struct node *parent)
{
    if (parent->kind == NODE_MAP) return str_format(arena, "the key `%.80s`", node->key);
    const char *owner = parent->key ? parent->key : "";
    if (node->key && *node->key == '@')
        return str_format(arena, "the attribute %.80s=\"%.80s\" of <%.80s>", node->key + 1,
                          node->text, owner);
    if (node->key) return str_format(arena, "the element <%.80s> of <%.80s>", node->key, owner);
    const char *item = node->text ? str_format(arena, "the item \"%.80s\"", node->text) : "an item";
    return *owner ? str_format(arena, "%s of `%.80s`", item, owner) : item;
}

static struct finding *finding_for(struct survey *survey, const char *description)
{
    LIST_EACH (finding, survey->findings)
        if (str_equal(finding->description, description)) return finding;
    if (survey->findings.count == MAX_WARNINGS_PER_FILE) return &survey->overflow;
    LIST_PUSH(survey->arena, &survey->findings, (struct finding){.description = description});
    return &survey->findings.items[survey->findings.count - 1];
}

static void find_unread(struct survey *survey, const struct node *parent)
{
    if (*parent->use == NODE_SETTLED) return;
    LIST_EACH (node, parent->children) {
        if (is_touched(node)) {
            find_unread(survey, node);
            continue;
        }
        struct finding *finding = finding_for(survey, describe(survey->arena, node, parent));
        if (!finding->count) finding->first_line = node->line;
        finding->count++;
    }
}

static void warn_of_document(const struct node *root, struct diagnostics *diagnostics)
{
    LOCAL_ARENA(arena);
    struct survey survey = {.arena = &arena};
    find_unread(&survey, root);
    LIST_EACH (finding, survey.findings) {
        size_t others = finding->count - 1;
        const char *elsewhere =
            others ? str_format(&arena, ", as in %zu more place%s", others, plural(others)) : "";
        diagnostics_warn(diagnostics, root->file, finding->first_line,
                         "%s is not understood here and is ignored%s", finding->description,
                         elsewhere);
    }
    if (survey.overflow.count)
        diagnostics_warn(diagnostics, root->file, survey.overflow.first_line,
                         "from here on, %zu more setting%s went unread", survey.overflow.count,
                         plural(survey.overflow.count));
}

void accounting_warn_of_unread(struct documents *documents, struct diagnostics *diagnostics)
{
    LIST_EACH (root, *documents) warn_of_document(root, diagnostics);
    documents->count = 0;
}
