/* Which of the files in a student's folder are the student's work, and of what kind each is. */
#pragma once

#include "base/text.h"

/* As folder_list_files, without what editors, builds and package managers leave behind. */
bool student_files_list(struct arena *arena, const char *folder, struct strings *files,
                        struct error *error);

/* In a language of the table. The caller first sees that languages_load succeeds. */
bool student_file_is_source(const char *path);
bool student_file_is_header(const char *path);

/* A report, a README or a picture, which no build reads. */
bool student_file_is_document(const char *path);

bool student_file_is_makefile(const char *path);

/* test_stack.c, StackTest.java, or anything under tests/. The path is relative. */
bool student_file_is_test(const char *path);
