/* Takes the terminal out of line mode, and puts it back at an exit or a Ctrl-Z too. */
#include "base/keyboard.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { RETAKE_MS = 500 }; /* after Ctrl-Z and `fg` */

static pthread_mutex_t taking = PTHREAD_MUTEX_INITIALIZER;
static struct termios original;
static atomic_bool is_taken;

bool keyboard_is_present(void)
{
    return isatty(STDERR_FILENO) && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

void keyboard_release(void)
{
    if (atomic_exchange(&is_taken, false)) tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

void keyboard_release_for_good(void)
{
    pthread_mutex_lock(&taking);
    keyboard_release();
}

static void suspend(int number)
{
    (void)number;
    keyboard_release();
    raise(SIGSTOP);
}

static void release_at_every_end(void)
{
    atexit(keyboard_release);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = suspend, .sa_flags = SA_RESTART}, NULL);
}

static void take(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (is_taken || !keyboard_is_present() || tcgetattr(STDIN_FILENO, &original) != 0) return;
    pthread_once(&once, release_at_every_end);
    struct termios by_key = original;
    by_key.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    by_key.c_cc[VMIN] = 1;
    by_key.c_cc[VTIME] = 0;
    pthread_mutex_lock(&taking);
    is_taken = true;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &by_key);
    pthread_mutex_unlock(&taking);
}

int keyboard_await(int other_fd, int timeout_ms)
{
    take();
    struct pollfd events[] = {{.fd = is_taken ? STDIN_FILENO : -1, .events = POLLIN},
                              {.fd = other_fd, .events = POLLIN}};
    if (poll(events, 2, timeout_ms) <= 0 || !events[0].revents) return KEY_NONE;
    /* Several bytes at once are an arrow key or a paste, whose letters were not meant. */
    unsigned char bytes[4096];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length <= 0 || bytes[0] == original.c_cc[VEOF]) return KEY_END;
    bool is_one_key = length == 1 || (length == 2 && bytes[1] == '\n');
    return is_one_key ? bytes[0] : KEY_NONE;
}

void keyboard_prompt(const char *text)
{
    take();
    fprintf(stderr, "%s\n", text);
}

int keyboard_ask(const char *question, const char *keys)
{
    keyboard_prompt(question);
    int key = KEY_NONE;
    while (key != KEY_END && (key <= 0 || !strchr(keys, key)))
        key = isatty(STDIN_FILENO) ? keyboard_await(-1, RETAKE_MS) : KEY_END;
    keyboard_release();
    return key;
}
