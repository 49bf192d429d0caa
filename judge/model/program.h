/* A program before and after it is built. */
#pragma once

#include "base/text.h"
#include "base/units.h"

struct substitution {
    const char *old, *with;
};

struct substitutions {
    struct substitution *items;
    size_t count, capacity;
};

/* What calls a solution that only defines functions. Zeroed, a solution is a whole program. */
struct graders {
    /* One a language, known by its suffix; each holds `main`. The headers and Pascal's *lib.pas
     * beside it go with it. A solution in any other language cannot be judged. */
    struct strings files;
    const char *module;   /* by which a grader imports the solution; NULL for "solution" */
    const char *preamble; /* lines that go before a C or C++ solution, or NULL */
    bool are_optional;    /* only C or C++ with no `main` gets one; all else is built alone */
};

/* All but `path` is optional. */
struct source {
    const char *path;        /* a source file, an executable, or a folder that is one program */
    const char *language;    /* a name from the table of languages; else the suffix decides */
    const char *entry_point; /* the main file or class; else it is found */
    struct strings members;  /* of a folder, by their names in it: its only files; else all are */
    struct strings include_folders;
    struct strings added_files;     /* copied beside the source, and compiled with it */
    const char *overlays;           /* a folder whose LANGUAGE/ or default/ is copied over it */
    struct substitutions constants; /* replaced in a copy of every file */
    struct strings flags;           /* that its package gives the compiler of C or C++ */
    struct strings working_files;   /* for a tool: copied into the folder that it runs in */
    /* Flags such as -std=gnu++17, each tried until one compiles; "" is the table's own. */
    struct strings cpp_standards;
    /* The name of an added file that runs in place of a Python source, and imports `solution`. */
    const char *python_grader;
    struct graders graders;
    /* For a folder: what builds it in place of its language's command, and the file that makes. */
    struct strings build_command;
    const char *built_name;
    bool has_little_memory; /* too little for PyPy, which takes about 50 MiB to start */
};

struct sources {
    struct source *items;
    size_t count, capacity;
};

/* Ready to run. */
struct program {
    const char *name;      /* the source's path, for messages */
    const char *language;  /* its row in the table of languages */
    const char *toolchain; /* the compiler or interpreter, and a hash of it and its flags */
    struct strings argv;   /* may hold {memory_mib} and the like, which the limits fill in */
    struct strings environment;
    struct strings readable;      /* what it needs beyond the system's own folders */
    struct strings memory_errors; /* what its runtime prints when memory runs out */
    struct strings choices;       /* sentences on what the judge chose for it, for when it fails */
    struct strings modules;       /* the files beside its source that it imports as it runs */
    struct strings working_files; /* as its source has them */
    const char *modules_folder;   /* where those come from that were copied to `folder`, or NULL */
    struct strings outputs;       /* if any, nothing is run: these files of `folder` are judged */
    const char *folder;           /* of what its build made, or NULL if it needed none */
    const char *copy_path;        /* where its source was copied to run, or NULL */
    const char *warnings;         /* from the compiler, or "" */
    int64_t static_bytes;         /* of code and global variables, where known */
    bool reserves_address_space;  /* so only its resident size can be limited */
    bool is_sanitized;
    bool is_python3;
};
