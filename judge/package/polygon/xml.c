/* Builds a tree of nodes from expat's events, and searches it. */
#include "package/polygon/xml.h"

#include "base/file.h"

#include <expat.h>
#include <string.h>

struct open_element {
    struct node node;
    struct text text;
};

struct reader {
    struct arena *arena;
    const char *path;
    XML_Parser parser;
    struct open_element open[DOCUMENT_MAX_DEPTH + 1]; /* the first holds the root */
    int depth;
    const char *refusal;
};

static struct node node_here(const struct reader *reader, const char *key)
{
    return (struct node){.kind = NODE_SCALAR,
                         .key = key,
                         .file = reader->path,
                         .line = (int)XML_GetCurrentLineNumber(reader->parser)};
}

static void refuse(struct reader *reader, const char *cause)
{
    reader->refusal = cause;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    struct reader *reader = context;
    struct arena *arena = reader->arena;
    if (reader->depth == DOCUMENT_MAX_DEPTH)
        refuse(reader, str_format(arena, "it nests more than %d deep", DOCUMENT_MAX_DEPTH));
    if (reader->refusal) return;
    struct open_element *element = &reader->open[++reader->depth];
    *element = (struct open_element){node_here(reader, str_copy(arena, name)), {.arena = arena}};
    for (; *attributes; attributes += 2) {
        struct node attribute = node_here(reader, str_format(arena, "@%s", attributes[0]));
        attribute.text = str_copy(arena, attributes[1]);
        LIST_PUSH(arena, &element->node.children, attribute);
    }
}

static void on_text(void *context, const char *data, int length)
{
    struct reader *reader = context;
    text_add_bytes(&reader->open[reader->depth].text, data, (size_t)length);
}

static void on_end(void *context, const char *name)
{
    struct reader *reader = context;
    (void)name;
    if (reader->refusal) return;
    struct open_element *element = &reader->open[reader->depth--];
    element->node.text = str_trim(reader->arena, text_string(&element->text));
    LIST_PUSH(reader->arena, &reader->open[reader->depth].node.children, element->node);
}

/* Entities, which could make a small file huge, can only be declared there. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)name, (void)system, (void)public;
    if (has_subset) refuse(context, "declarations in a DOCTYPE are not read");
}

const struct node *xml_load(struct arena *arena, const char *path, struct error *error)
{
    struct bytes text;
    if (!file_read(arena, path, DOCUMENT_MAX_BYTES, &text, error)) return NULL;
    struct reader reader = {.arena = arena, .path = path, .parser = XML_ParserCreate(NULL)};
    if (!reader.parser) die("out of memory");
    reader.open[0].text.arena = arena;
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    bool is_read = XML_Parse(reader.parser, text.data, (int)text.length, XML_TRUE) == XML_STATUS_OK;
    if (!is_read)
        error_set(error, "%s:%d: cannot read this XML: %s", path, node_here(&reader, NULL).line,
                  reader.refusal ? reader.refusal
                                 : XML_ErrorString(XML_GetErrorCode(reader.parser)));
    XML_ParserFree(reader.parser);
    return is_read ? reader.open[0].node.children.items : NULL;
}

const struct node *xml_find(const struct node *node, const char *path)
{
    if (!node_mark(node) || !*path) return node;
    size_t length = strcspn(path, "/");
    LIST_EACH (child, node->children)
        if (strncmp(child->key, path, length) == 0 && !child->key[length])
            return xml_find(child, path + length + (path[length] == '/'));
    return NULL;
}

const char *xml_text(const struct node *node, const char *path)
{
    node = xml_find(node, path);
    return node ? node->text : NULL;
}

struct elements xml_all(struct arena *arena, const struct node *node, const char *path,
                        const char *name)
{
    struct elements elements = {0};
    node = xml_find(node, path);
    if (!node) return elements;
    LIST_EACH (child, node->children)
        if (str_equal(child->key, name)) LIST_PUSH(arena, &elements, *node_mark(child));
    return elements;
}
