/* Single keys from the terminal on stdin, with no Enter and no echo. */
#pragma once

#include <stdbool.h>

enum { KEY_NONE = -1, KEY_END = -2 /* Ctrl-D, or the terminal is gone */ };

/* Whether stdin and stderr are terminals, and this process is not in the background. */
bool keyboard_is_present(void);

/* Drops what was typed ahead, takes single keys until keyboard_release, and prints a line. */
void keyboard_prompt(const char *text);

/* Waits for a key, or for `other_fd` (which may be -1) to be readable, or for the timeout. */
int keyboard_await(int other_fd, int timeout_ms);

/* Prompts, and returns the first key typed that is among `keys`, or KEY_END. */
int keyboard_ask(const char *question, const char *keys);

/* Gives the terminal its settings back. Any thread may call it, at any time. */
void keyboard_release(void);

/* The same for a process that is about to die: no later call changes the terminal. */
void keyboard_release_for_good(void);
